// The pocket edition's module. One worker runs it as the host, and others as its thinkers.
#include "fronts/pocket/browser_world.hpp"
#include "fronts/pocket/platform/browser.hpp"
#include "games/registry/registry.hpp"
#include "host/host.hpp"
#include "host/questions.hpp"

namespace parlour::pocket {
namespace {

HostOptions pocket_options() {
  HostOptions options;
  // A thinker cannot be told to answer early, so none is made to give up its place.
  options.limits.long_searches = options.limits.open_tables;
  return options;
}

/// Requests and sockets go by the ids that the pages gave them.
class PocketHost {
 public:
  /// The calls are those of web/src/pocket/host.ts.
  Millis take(Parts call) {
    const std::string& name = call.at(0);
    if (name == "request") request(call.at(1), Json::parse(call.at(2)), std::move(call.at(3)));
    if (name == "send" && sockets_.contains(call.at(1))) sockets_[call[1]].on_message(call.at(2));
    if (name == "close") close(call.at(1));
    if (name == "answered") world_.hear(std::stoi(call.at(1)), std::move(call.at(2)));
    if (name == "lost") world_.hear(std::stoi(call.at(1)), std::nullopt);
    return world_.run();
  }

 private:
  void request(const std::string& id, const Json& head, std::string body) {
    ApiRequest asked{.method = head.at("method"),
                     .path = head.at("path"),
                     .query = head.at("query"),
                     .body = std::move(body),
                     .wants_socket = head.at("socket"),
                     .abandoned = unanswered_[id].get_token()};
    if (head.contains("token")) asked.token = head["token"].get<std::string>();
    host_.handle(std::move(asked), [this, id](Response response) {
      if (unanswered_.erase(id) == 0) return;
      if (response.upgrade) return open_socket(id, response);
      call_browser({"respond", id, std::to_string(response.status), json_text(response.headers),
                    std::move(response.body)});
    });
  }

  void open_socket(const std::string& id, const Response& response) {
    call_browser({"opened", id});
    sockets_[id] = response.upgrade([id](const SharedText& text) {
      call_browser(text ? Parts{"message", id, *text} : Parts{"closed", id});
    });
  }

  void close(const std::string& id) {
    if (auto waiting = unanswered_.extract(id)) waiting.mapped().request_stop();
    if (auto socket = sockets_.extract(id)) socket.mapped().on_close();
  }

  BrowserWorld world_;
  Host host_{all_games(), pocket_options(), world_.world()};
  std::map<std::string, std::stop_source> unanswered_;
  std::map<std::string, SocketHandler> sockets_;
};

constexpr int newer_format = -1;

}  // namespace

/// Gives the milliseconds until it should be called again, or `newer_format`.
extern "C" PARLOUR_EXPORTED("host") int pocket_host(std::size_t size) try {
  Parts call = take_from_browser(size);
  static PocketHost host;
  return std::max(0, static_cast<int>(host.take(std::move(call)).count()));
} catch (const StoreError& error) {
  if (error.cause != StoreError::Cause::newer_format) throw;
  return newer_format;
}

extern "C" PARLOUR_EXPORTED("think") void pocket_think(std::size_t size) {
  call_browser({"thought", answer_as_thinker(all_games(), take_from_browser(size).at(0))});
}

}  // namespace parlour::pocket

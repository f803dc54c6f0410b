// The whole API without its sockets, on a loop whose time moves only when told to.
#pragma once

#include <gmock/gmock.h>

#include <atomic>

#include "fronts/native/place.hpp"
#include "fronts/server/server.hpp"
#include "games/registry/registry.hpp"
#include "server/test_loop.hpp"
#include "store/forwarding_store.hpp"
#include "support/cases.hpp"
#include "support/files.hpp"

namespace parlour::testing {

/// A real store whose disk can fail.
class FallibleStore final : public ForwardingStore {
 public:
  enum class Disk { sound, full, loses_answers };

  explicit FallibleStore(const std::filesystem::path& folder)
      : ForwardingStore(open_store(all_games(), folder)) {}

  void use(std::unique_ptr<Store> store) { real_ = std::move(store); }
  void reopen(const std::filesystem::path& folder) { real_ = open_store(all_games(), folder); }

  std::vector<bool> append(std::span<const Change> changes) override {
    fail_if(Disk::full);
    auto stored = real_->append(changes);
    fail_if(Disk::loses_answers);
    return stored;
  }
  bool put(std::span<const Put> puts) override {
    fail_if(Disk::full);
    const bool stored = real_->put(puts);
    fail_if(Disk::loses_answers);
    return stored;
  }
  std::vector<Outage> beat(Moment now, Millis tolerance) override {
    fail_if(Disk::full);
    return real_->beat(now, tolerance);
  }
  void erase(std::string_view table) override {
    fail_if(Disk::full);
    real_->erase(table);
  }

  std::atomic<Disk> disk = Disk::sound;

 private:
  void fail_if(Disk state) const {
    if (disk == state) throw StoreError(StoreError::Cause::full, "the test's disk is full");
  }
};

struct Reply {
  int status = 0;
  Json json;
  Response response;
};

struct TestSocket {
  SocketHandler handler;
  std::vector<Json> heard;

  /// The latest message of this type, or null.
  [[nodiscard]] Json last(const std::string& type) const {
    const auto found = std::find_if(heard.rbegin(), heard.rend(),
                                    [&](const Json& message) { return message["type"] == type; });
    return found == heard.rend() ? Json() : *found;
  }
};

class TestSite : public ::testing::Test {
 protected:
  using Headers = std::map<std::string, std::string>;

  /// As after a kill: nothing in memory survives.
  void shut_down() {
    site_ = nullptr;
    threaded_.reset();
    unthreaded_.reset();
    loop.forget_callbacks();
  }
  void restart(Millis down = 0s) {
    shut_down();
    loop.time += down;
    site_ = has_threads ? &threaded_.emplace(kinds, options, loop, store, log_).site
                        : &unthreaded_.emplace(kinds, options, World{loop, workers, store, log_});
  }

  /// Sends without waiting for the reply.
  std::shared_ptr<Reply> begin(Request request) {
    if (site_ == nullptr) restart();
    request.headers.emplace("host", "127.0.0.1:8080");
    if (request.peer.empty()) request.peer = "127.0.0.1";
    const auto reply = std::make_shared<Reply>();
    site_->handle(request, [reply](const Response& response) {
      *reply = {response.status, Json::parse(response.body, nullptr, false), response};
    });
    return reply;
  }

  Reply finish(const std::shared_ptr<Reply>& reply) {
    loop.run_until([&] { return reply->status != 0; });
    return *reply;
  }

  Reply send(Request request) { return finish(begin(std::move(request))); }
  Reply get(const std::string& target, Headers headers = {}) {
    return send({"GET", target, std::move(headers)});
  }
  static Request posting(const std::string& target, const Json& body, const Json& token = {}) {
    Request request{"POST", target, {}, body.dump()};
    if (token.is_string()) request.headers["authorization"] = "Bearer " + token.get<std::string>();
    return request;
  }
  Reply post(const std::string& target, const Json& body, const Json& token = {}) {
    return send(posting(target, body, token));
  }

  /// Opens the table that `path`, `act` and `state` then refer to.
  void open(std::string_view request =
                R"({"game": "chess", "seats": [{"kind": "human"}, {"kind": "human"}]})") {
    const Reply reply = post("/api/v1/tables", Json::parse(request));
    ASSERT_EQ(reply.status, 201) << reply.json;
    table = reply.json;
    path = "/api/v1/tables/" + table["id"].get<std::string>();
  }
  Reply act(int seat, const Json& action) {
    return post(path + "/actions", action.is_string() ? Json{{"action", action}} : action,
                table["tokens"][seat]);
  }
  Json state() { return get(path).json; }

  std::shared_ptr<TestSocket> connect(int after = 0, const std::string& query = "") {
    const Reply reply = send({.method = "GET",
                              .target = path + "/events?after=" + std::to_string(after) + query,
                              .wants_socket = true});
    const auto socket = std::make_shared<TestSocket>();
    socket->handler =
        reply.response.upgrade([weak = std::weak_ptr(socket)](const SharedText& text) {
          if (const auto open = weak.lock(); open && text)
            open->heard.push_back(Json::parse(*text));
        });
    loop.run_until([&] { return !socket->heard.empty(); });
    return socket;
  }

  /// Says something on a socket, and returns the next message of this type.
  Json say_on(TestSocket& socket, const Json& message, const std::string& type = "answer") {
    std::erase_if(socket.heard, [&](const Json& heard) { return heard["type"] == type; });
    socket.handler.on_message(message.dump());
    loop.run_until([&] { return !socket.last(type).is_null(); });
    return socket.last(type);
  }

  /// Lets time pass, with nobody visiting the table.
  void pass(std::chrono::seconds time) {
    for (; time > 0s; --time) {
      loop.time += 1s;
      loop.run_until_idle();
    }
  }

  GameKinds kinds = all_games();
  SiteOptions options{.hosting = {.machine_name = "Kitchen"}};
  Limits& limits = options.host.limits;
  bool has_threads = false;  ///< The server's own, in place of `workers`.
  ScratchFolder folder;
  FallibleStore store{folder.path()};
  TestLoop loop;
  LoopWorkers workers{loop};
  Json table;
  std::string path;

 private:
  ErrorStreamLog log_;
  std::optional<Server> threaded_;
  std::optional<Site> unthreaded_;
  Site* site_ = nullptr;
};

}  // namespace parlour::testing

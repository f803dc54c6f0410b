// The whole API for a fuzzer, with no sockets, on a store in a temporary folder.
#pragma once

#include <unistd.h>

#include "fronts/native/place.hpp"
#include "fronts/server/server.hpp"
#include "games/registry/registry.hpp"
#include "require.hpp"
#include "server/test_loop.hpp"
#include "table/verify.hpp"

namespace parlour::fuzzing {

/// A refusal that blames the server is a fault, whatever was sent.
inline void require_no_failure(const Json& reply) {
  const bool failed = reply.is_object() && reply.contains("error") &&
                      reply["error"].value("code", "") == "unavailable" &&
                      reply["error"]["reason"]["key"].get<std::string>().starts_with("server.");
  require(!failed, "no input makes the server fail");
}

class FuzzedSite {
 public:
  FuzzedSite(const FuzzedSite&) = delete;
  FuzzedSite& operator=(const FuzzedSite&) = delete;
  ~FuzzedSite() { remove_all(folder_); }

  static FuzzedSite& only() {
    static FuzzedSite site;
    return site;
  }

  Response send(Request request) {
    request.headers.emplace("host", "localhost");
    request.peer = "127.0.0.1";
    std::optional<Response> response;
    site_.handle(request, [&](Response given) { response = std::move(given); });
    loop_.run_until([&] { return response.has_value(); });
    return std::move(*response);
  }

  /// A new table of the game that the first byte chooses, which is taken from the input.
  Json open_table(std::string_view& input) {
    loop_.time += std::chrono::seconds(2);
    const std::size_t choice = input.empty() ? 0 : static_cast<unsigned char>(input.front());
    input.remove_prefix(input.empty() ? 0 : 1);
    const Json request = {{"game", all_games()[choice % all_games().size()].name},
                          {"seats", {{{"kind", "human"}}, {{"kind", "human"}}}}};
    return Json::parse(send({"POST", "/api/v1/tables", {}, request.dump()}).body);
  }

  /// Whatever was done at it, its record must verify. It is then deleted.
  void close_table(const Json& table) {
    const std::string path = "/api/v1/tables/" + table.at("id").get<std::string>();
    const Response record = send({"GET", path + "/record"});
    require(record.status == 404 || verify(all_games(), Json::parse(record.body)).has_value(),
            "a table's record verifies");
    send({"DELETE", path, {{"authorization", "Bearer " + table.value("host_token", "")}}});
  }

 private:
  FuzzedSite() = default;

  std::filesystem::path folder_ =
      std::filesystem::temp_directory_path() / ("parlour-fuzz-" + std::to_string(getpid()));
  std::unique_ptr<Store> store_ = open_store(all_games(), folder_);
  testing::TestLoop loop_;
  testing::LoopWorkers workers_{loop_};
  ErrorStreamLog log_;
  Site site_{all_games(),
             {.host = {.limits = {.tables = 20,
                                  .thinking_ms = 5,
                                  .unplayed_tables_per_day = 1'000'000'000}}},
             {loop_, workers_, *store_, log_}};
};

/// Takes the input up to the next line's start.
inline std::string take_line(std::string_view& input) {
  const std::string line(input.substr(0, input.find('\n')));
  input.remove_prefix(std::min(input.size(), line.size() + 1));
  return line;
}

/// No fuzzer could guess an id or a token, so `$T`, `$H`, `$0` and `$1` stand for them.
inline std::string with_secrets(std::string text, const Json& table) {
  for (const auto& [mark, secret] : {std::pair("$T", table.at("id")),
                                     {"$H", table.at("host_token")},
                                     {"$0", table.at("tokens").at(0)},
                                     {"$1", table.at("tokens").at(1)}}) {
    for (auto at = text.find(mark); at != std::string::npos; at = text.find(mark, at)) {
      text.replace(at, 2, secret.get<std::string>());
    }
  }
  return text;
}

}  // namespace parlour::fuzzing

#pragma once

#include "fronts/http_client/http_client.hpp"
#include "games/common/json.hpp"
#include "load/process.hpp"
#include "support/programs.hpp"

namespace parlour::testing {

/// `parlour serve` on loopback.
class Serving : public load::ServerProcess {
 public:
  /// `place` is a folder or a database's URL. `before` is a command that runs the server.
  explicit Serving(const std::string& place, std::vector<std::string> flags = {"--port=0"},
                   const std::filesystem::path& log = {}, std::vector<std::string> before = {})
      : ServerProcess(command(place, std::move(flags), std::move(before)), log) {}

  /// `start` is a method and a path.
  [[nodiscard]] Json call(const std::string& start, const Json& body = {},
                          const Json& token = "") const {
    const std::size_t space = start.find(' ');
    const http_client::Request asking{start.substr(0, space), start.substr(space + 1),
                                      body.is_null() ? "" : body.dump(), token};
    return Json::parse(http_client::fetch({"127.0.0.1", port()}, asking).value().body);
  }

 private:
  static std::vector<std::string> command(const std::string& place, std::vector<std::string> flags,
                                          std::vector<std::string> words) {
    const bool is_url = place.starts_with("postgres");
    words.insert(words.end(), {parlour_program(), "serve", is_url ? "--database" : "--data", place,
                               "--max-requests-per-second=1000000"});
    words.insert(words.end(), flags.begin(), flags.end());
    return words;
  }
};

}  // namespace parlour::testing

// Any request gets an answer that does not blame the server. An input is a byte that chooses a
// game, and then lines: the method, the target, headers, an empty line and the body.
#include "site.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace parlour;
  using namespace parlour::fuzzing;
  FuzzedSite& site = FuzzedSite::only();
  std::string_view input = as_text(data, size);
  const Json table = site.open_table(input);
  const std::string text = with_secrets(std::string(input), table);
  input = text;

  Request request;
  request.method = take_line(input);
  request.target = take_line(input);
  for (std::string line = take_line(input); !line.empty(); line = take_line(input)) {
    const std::size_t colon = line.find(':');
    request.headers[line.substr(0, colon)] = line.substr(colon + 1);
  }
  request.body = input;
  Response response = site.send(std::move(request));

  for (const auto& [name, value] : response.headers) {
    require(value.find_first_of("\r\n") == std::string::npos, "a header is one line");
  }
  if (response.headers["Content-Type"] == "application/json") {
    const Json reply = Json::parse(response.body);
    require_no_failure(reply);
    if (reply.contains("host_token")) site.close_table(reply);
    for (const Json& game : reply.contains("stopped") ? reply["games"] : Json::array()) {
      if (game.contains("token"))
        site.close_table({{"id", game["id"]}, {"host_token", game["token"]}});
    }
  }
  site.close_table(table);
  return 0;
}

// Whatever is said on a socket, what comes back is JSON, and the table's record verifies. An input
// is a byte that chooses a game, and then a message on each line.
#include "site.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace parlour;
  using namespace parlour::fuzzing;
  FuzzedSite& site = FuzzedSite::only();
  std::string_view input = as_text(data, size);
  const Json table = site.open_table(input);
  const std::string path = with_secrets("/api/v1/tables/$T", table);
  const SocketHandler socket =
      site.send({.method = "GET", .target = path + "/events?state=changes", .wants_socket = true})
          .upgrade([](const SharedText& message) {
            if (message) require_no_failure(Json::parse(*message));
          });
  socket.on_message(with_secrets(R"({"tokens": ["$0", "$1", "$H"]})", table));
  while (!input.empty()) socket.on_message(with_secrets(take_line(input), table));
  const Json next = Json::parse(site.send({"GET", path}).body).at("next");
  socket.on_close();
  if (!next.is_null()) site.close_table({{"id", next}, {"host_token", table.at("host_token")}});
  site.close_table(table);
  return 0;
}

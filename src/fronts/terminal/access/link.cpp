#include "fronts/terminal/access/link.hpp"

#include "base/strings.hpp"
#include "host/archive/table_id.hpp"
#include "table/room_code.hpp"

namespace parlour::terminal {
namespace {

/// Takes from `text` all up to the first of `ends`, and that character too.
std::string_view take_until(std::string_view& text, std::string_view ends) {
  const std::string_view part = text.substr(0, text.find_first_of(ends));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return part;
}

std::optional<http_client::Address> read_authority(std::string_view text) {
  constexpr int highest_port = 65535;
  const bool is_ipv6 = text.starts_with('[');
  if (is_ipv6) text.remove_prefix(1);
  http_client::Address address{lower_case(take_until(text, is_ipv6 ? "]" : ":"))};
  if (is_ipv6 && text.starts_with(':')) text.remove_prefix(1);
  if (!text.empty()) address.port = parse_int(text).value_or(0);
  const bool is_plain = address.host.find_first_not_of(
                            "abcdefghijklmnopqrstuvwxyz0123456789.-_:") == std::string::npos;
  if (address.host.empty() || !is_plain || address.port < 1 || address.port > highest_port) {
    return std::nullopt;
  }
  return address;
}

}  // namespace

Checked<Link> read_link(std::string_view text) {
  std::string_view fragment = trimmed(text);
  const std::string_view typed = take_until(fragment, "#");
  const std::string lower = lower_case(typed);
  std::string_view rest = lower;
  if (rest.starts_with("https://")) return refuse(Fault::bad_request, "terminal.no_tls");
  if (rest.starts_with("http://")) rest.remove_prefix(std::string_view("http://").size());

  Link link;
  auto address = read_authority(take_until(rest, "/"));
  const std::size_t path_at = lower.size() - rest.size();
  while (!rest.empty() && !rest.starts_with("table/") && !rest.starts_with("join/")) {
    take_until(rest, "/");
  }
  if (const std::size_t size = lower.size() - rest.size() - path_at; address && size > 0) {
    address->path = typed.substr(path_at - 1, size);
  }
  const std::string_view page = take_until(rest, "/");
  const std::string_view name = take_until(rest, "/?");
  if (page == "table" && is_table_id(name)) link.table = name;
  if (page == "join") link.code = read_room_code(name).value_or("");
  if (!address || (link.table.empty() && link.code.empty())) {
    return refuse(Fault::bad_request, "terminal.not_a_link", {{"text", printable(lower)}});
  }
  link.address = *address;
  while (!fragment.empty()) {
    std::string_view value = take_until(fragment, "&");
    if (take_until(value, "=") == "seat") link.tokens.emplace_back(value);
  }
  return link;
}

}  // namespace parlour::terminal

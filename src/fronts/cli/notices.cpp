#include "fronts/cli/notices.hpp"

#include <unistd.h>

#include <cstdlib>
#include <iostream>

#include "fronts/server/qr_code.hpp"

namespace parlour {

bool can_show_invitations() {
  return isatty(STDERR_FILENO) != 0;
}

void draw_qr(const std::string& link, std::ostream& out) {
  // White on black whatever the terminal's own colours, since many phones cannot read the reverse.
  const bool colour = isatty(&out == &std::cout ? STDOUT_FILENO : STDERR_FILENO) != 0 &&
                      std::getenv("NO_COLOR") == nullptr;
  for (const std::string& line : qr_lines(link)) {
    out << "  " << (colour ? "\x1b[97;40m" : "") << line << (colour ? "\x1b[0m\n" : "\n");
  }
}

void announce_serving(const std::string& place, bool lan,
                      const std::vector<std::string>& addresses) {
  std::cerr << say({"serve.ready", {{"folder", place}}}) << '\n';
  if (addresses.empty()) {
    std::cerr << say({lan ? "serve.no_lan" : "serve.only_here"}) << '\n';
    return;
  }
  // On a terminal, the code to scan is the family's invitation.
  const char* key = can_show_invitations() ? "serve.lan_address" : "serve.lan";
  std::cerr << say({key, {{"address", addresses.front()}}}) << '\n';
  if (!can_show_invitations()) draw_qr(addresses.front(), std::cerr);
  if (addresses.size() > 1) {
    const std::vector others(addresses.begin() + 1, addresses.end());
    std::cerr << say({"serve.lan_others", {{"addresses", others}}}) << '\n';
  }
}

void announce_family(const std::string& link, const std::string& code) {
  const bool is_only_here = link.starts_with("http://127.");
  const Json params = {{"code", code}, {"link", link}};
  std::cerr << '\n' << say({is_only_here ? "serve.family_here" : "serve.family", params}) << '\n';
  if (!is_only_here) draw_qr(link, std::cerr);
}

void announce_table(const std::string& link, const std::string& code) {
  if (!can_show_invitations()) return;
  std::cerr << '\n' << say({"serve.invitation", {{"code", code}, {"link", link}}}) << '\n';
  draw_qr(link, std::cerr);
}

Words port_advice(std::error_code error, int port) {
  const Json params = {{"port", port}, {"cause", error.message()}};
  if (error == std::errc::address_in_use) return {"serve.port_in_use", params};
  if (error == std::errc::permission_denied) return {"serve.port_forbidden", params};
  return {"serve.cannot_listen", params};
}

}  // namespace parlour

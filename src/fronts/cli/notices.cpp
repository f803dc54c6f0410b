#include "fronts/cli/notices.hpp"

#include <unistd.h>

#include <cstdlib>
#include <iostream>

#include "fronts/server/qr_code.hpp"

namespace parlour {
namespace {

void draw_qr(const std::string& link) {
  // White on black whatever the terminal's own colours, since many phones cannot read the reverse.
  const bool colour = isatty(STDERR_FILENO) != 0 && std::getenv("NO_COLOR") == nullptr;
  for (const std::string& line : qr_lines(link)) {
    std::cerr << "  " << (colour ? "\x1b[97;40m" : "") << line << (colour ? "\x1b[0m\n" : "\n");
  }
}

}  // namespace

void announce_serving(const std::string& place, bool lan,
                      const std::vector<std::string>& addresses) {
  std::cerr << say({"serve.ready", {{"folder", place}}}) << '\n';
  if (addresses.empty()) {
    std::cerr << say({lan ? "serve.no_lan" : "serve.only_here"}) << '\n';
    return;
  }
  std::cerr << say({"serve.lan", {{"address", addresses.front()}}}) << '\n';
  draw_qr(addresses.front());
  if (addresses.size() > 1) {
    const std::vector others(addresses.begin() + 1, addresses.end());
    std::cerr << say({"serve.lan_others", {{"addresses", others}}}) << '\n';
  }
}

void announce_table(const std::string& link, const std::string& code) {
  // A log is no place for a way in, and a pipe that nobody reads would stall the server.
  if (isatty(STDERR_FILENO) == 0) return;
  std::cerr << '\n' << say({"serve.invitation", {{"code", code}, {"link", link}}}) << '\n';
  draw_qr(link);
}

Words port_advice(std::error_code error, int port) {
  const Json params = {{"port", port}, {"cause", error.message()}};
  if (error == std::errc::address_in_use) return {"serve.port_in_use", params};
  if (error == std::errc::permission_denied) return {"serve.port_forbidden", params};
  return {"serve.cannot_listen", params};
}

}  // namespace parlour

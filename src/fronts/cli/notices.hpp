// What `parlour serve` tells the person at its terminal.
#pragma once

#include <iosfwd>
#include <system_error>

#include "games/common/words.hpp"

namespace parlour {

/// Whether a way into a game or a family may be shown. A log is no place for one, and a pipe that
/// nobody reads would stall the server.
[[nodiscard]] bool can_show_invitations();
/// To standard output or standard error.
void draw_qr(const std::string& link, std::ostream& out);

void announce_serving(const std::string& place, bool lan,
                      const std::vector<std::string>& addresses);
void announce_family(const std::string& link, const std::string& code);
void announce_table(const std::string& link, const std::string& code);

[[nodiscard]] Words port_advice(std::error_code error, int port);

}  // namespace parlour

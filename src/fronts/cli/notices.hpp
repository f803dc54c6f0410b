// What `parlour serve` tells the person at its terminal.
#pragma once

#include <system_error>

#include "games/common/words.hpp"

namespace parlour {

void announce_serving(const std::string& place, bool lan,
                      const std::vector<std::string>& addresses);
void announce_table(const std::string& link, const std::string& code);

[[nodiscard]] Words port_advice(std::error_code error, int port);

}  // namespace parlour

// A player's overview, as `write_overview` gives it, for a terminal.
#pragma once

#include <string>

#include "games/common/json.hpp"

namespace parlour::chess {

[[nodiscard]] std::string report_of(const Json& overview);

/// Only the habits. Empty if there are none.
[[nodiscard]] std::string first_findings_in(const Json& overview);

}  // namespace parlour::chess

#pragma once

#include <string>

#include "games/common/json.hpp"

namespace parlour::snakes {

/// What `describe_odds` gave, as lines for a person to read.
[[nodiscard]] std::string odds_report(const Json& odds);

}  // namespace parlour::snakes

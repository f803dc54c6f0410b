// How many turns one player needs, from off the board to the finish.
#pragma once

#include "games/snakes/rules/rules.hpp"

namespace parlour::snakes {

struct TurnsNeeded {
  double expected;
  double deviation;  ///< The standard deviation.
  int shortest;
};

/// The rules must have no dead end.
[[nodiscard]] TurnsNeeded turns_needed(const Rules& rules);

}  // namespace parlour::snakes

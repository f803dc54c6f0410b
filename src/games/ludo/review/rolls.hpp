#pragma once

#include "games/ludo/rules/moves.hpp"

namespace parlour::ludo {

/// Calls `visit(dice, chance)` for each roll that there is. The order of two dice is no matter.
template <typename Visit>
constexpr void for_each_roll(const Rules& rules, Visit visit) {
  for (int first = 1; first <= 6; ++first) {
    if (rules.dice == 1) {
      visit(Dice{first, 0}, 1.0 / 6);
      continue;
    }
    for (int second = first; second <= 6; ++second) {
      visit(Dice{first, second}, (first == second ? 1.0 : 2.0) / 36);
    }
  }
}

}  // namespace parlour::ludo

// A guess at a tactic, by counting material. It costs far less than the engine's shortest search.
#pragma once

#include <vector>

#include "games/chess/rules/position.hpp"

namespace parlour::chess::mining {

/// A shortest line that mates or wins material against every defence, with the solver's move at
/// each end. Of three moves the first must check or take. Empty if there is none.
[[nodiscard]] std::vector<Move> glimpse_win(const Position& position);

}  // namespace parlour::chess::mining

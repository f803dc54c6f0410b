#pragma once

#include "games/chess/dead/mobility.hpp"

namespace parlour::chess::dead {

/// Whether the men, each on one square of its range, could check the loser's king somewhere and
/// leave it no way out. Captures of the checking piece and blocks are ignored, so only "no" is
/// sure. It says nothing of a mate that comes before the loser's next move. Adds the steps that it
/// took to `effort`.
[[nodiscard]] bool could_form_mating_net(const Mobility& mobility, Colour winner, int& effort);

}  // namespace parlour::chess::dead

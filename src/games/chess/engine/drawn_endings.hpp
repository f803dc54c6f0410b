#pragma once

#include "games/chess/engine/score.hpp"
#include "games/chess/rules/board.hpp"

namespace parlour::chess {

/// Whether this is one of the well-known endings that `leader` cannot expect to win.
[[nodiscard]] bool is_drawn_ending(const Board& board, Colour leader);

/// What is left of the mover's `score` if the side that it favours is in such an ending.
/// Little is left rather than nothing where a defender can still go wrong. A search that
/// sees a win sees a capture or a mate, and so gets past this.
[[nodiscard]] Score allow_for_drawn_ending(const Board& board, Score score);

}  // namespace parlour::chess

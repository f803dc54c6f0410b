// Why a move is refused, why a piece is stuck and why a roll is lost.
#pragma once

#include "games/common/words.hpp"
#include "games/ludo/rules/match.hpp"
#include "games/ludo/rules/obstacle.hpp"

namespace parlour::ludo {

/// Its parameters include `from`, and `at` where a square is in the way.
[[nodiscard]] Words explain(const Match& match, Move move, const Obstacle& obstacle);

/// For each of the mover's pieces that `dice` cannot move: `from`, the `action` that it would be,
/// and `at` where a square is in the way.
[[nodiscard]] JsonList list_stuck(const Match& match, Dice dice, bool with_actions);

/// The most telling reason why the dice have no move.
[[nodiscard]] Words explain_loss(const Match& match, Dice dice);

}  // namespace parlour::ludo

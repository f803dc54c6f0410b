// The chances that hints and reviews go by. With one die they are the evaluator's, looking one roll
// ahead, which evens out much of its error. With two, that would cost a thousand times as much.
#pragma once

#include "games/ludo/players/evaluator.hpp"

namespace parlour::ludo {

/// While a move is awaited, they are the chances after the best.
[[nodiscard]] Chances appraise(const Match& match);

/// Each of `match.moves()`, in that order.
[[nodiscard]] RatedMoves appraise_moves(const Match& match);

/// The mean of `appraise` after every roll that could come.
[[nodiscard]] Chances appraise_rolls(const Match& match);

}  // namespace parlour::ludo

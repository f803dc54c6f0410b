// What the pieces on the board can achieve, wherever they stand.
#pragma once

#include "games/chess/rules/board.hpp"

namespace parlour::chess {

/// False if this side could not mate even with the other's help, whatever the placement.
[[nodiscard]] bool has_mating_material(const Board& board, Colour colour);

/// Kings alone, a king and a minor piece against a king, or only bishops all on one colour.
[[nodiscard]] bool is_insufficient_material(const Board& board);

/// Two knights against a king, or a minor piece each: a mate would need the loser's help.
[[nodiscard]] bool is_mate_unforceable(const Board& board);

}  // namespace parlour::chess

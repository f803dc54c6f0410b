// Static exchange: what a move wins once both sides have taken on its square for as long as it
// pays.
#pragma once

#include "games/chess/engine/score.hpp"
#include "games/chess/rules/board.hpp"

namespace parlour::chess {

/// Whether a legal move comes out at least `threshold` ahead. A pinned piece takes only along its
/// pin, and no pawn promotes after the first move.
[[nodiscard]] bool exchange_reaches(const Board& board, Move move, Score threshold);

/// Every square that one colour attacks.
[[nodiscard]] Bitboard attacked_by(const Board& board, Colour colour);

}  // namespace parlour::chess

// The moves of a board without kings, and the computer's choice among them.
#pragma once

#include <vector>

#include "games/chess/rules/board.hpp"

namespace parlour::chess {

/// A pawn that reaches the far rank becomes a queen.
[[nodiscard]] std::vector<Move> small_moves(const Board& board);

[[nodiscard]] Board board_after(Board board, Move move);

/// For a race. There must be a move.
[[nodiscard]] Move best_small_move(const Board& board);
/// It wins when it can, and otherwise thinks about only one move in three.
[[nodiscard]] Move gentle_small_move(const Board& board, std::uint64_t seed);

}  // namespace parlour::chess

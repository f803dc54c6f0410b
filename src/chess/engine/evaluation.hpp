#pragma once

#include "chess/rules/board.hpp"

namespace parlour::chess {

/// In hundredths of a pawn, for the side to move.
using Score = int;

constexpr Score worth(Piece piece) {
  constexpr std::array<Score, 6> by_piece{100, 315, 330, 510, 950, 0};
  return by_piece[index_of(piece)];
}

/// Judges a position as it stands, with no thought for what can be captured.
[[nodiscard]] Score evaluate(const Board& board);

}  // namespace parlour::chess

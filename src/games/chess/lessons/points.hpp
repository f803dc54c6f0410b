// Counting points as a learner does: pawn 1, knight and bishop 3, rook 5, queen 9. The engine's
// scores will not do for this, since it also weighs where the pieces stand.
#pragma once

#include "games/chess/rules/position.hpp"

namespace parlour::chess {

constexpr int points_for_mate = 1000;

constexpr int points_of(Piece piece) {
  constexpr std::array by_piece{1, 3, 3, 5, 9, 0};
  return by_piece[index_of(piece)];
}

/// How far the side to move is ahead.
[[nodiscard]] int points_ahead(const Position& position);

struct Reckoning {
  int points = 0;  ///< Ahead, for the side to move.
  Move move = Move::null();
};

/// What comes of a move by each side and then every capture that pays, and the move that begins it.
[[nodiscard]] Reckoning reckon_points(const Position& position);

}  // namespace parlour::chess

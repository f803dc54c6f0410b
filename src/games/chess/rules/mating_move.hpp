#pragma once

#include <span>

#include "games/chess/rules/moves.hpp"

namespace parlour::chess {

/// The first of these legal moves that gives checkmate, or the null move.
[[nodiscard]] inline Move mating_move(const Position& position, std::span<const Move> moves) {
  for (const Move move : moves) {
    if (is_checkmate(position.after(move))) return move;
  }
  return Move::null();
}

[[nodiscard]] inline Move mating_move(const Position& position) {
  return mating_move(position, legal_moves(position));
}

}  // namespace parlour::chess

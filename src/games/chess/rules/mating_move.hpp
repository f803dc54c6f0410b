#pragma once

#include <span>

#include "games/chess/rules/moves.hpp"

namespace parlour::chess {

/// The first of these legal moves that gives checkmate, or the null move.
[[nodiscard]] inline Move mating_move(const Position& position, std::span<const Move> moves) {
  const Board& board = position.board();
  const Square king = board.king(opponent(board.turn));
  const Bitboard in_sight = attacks(board.turn, Piece::queen, king, board.occupied());
  for (const Move move : moves) {
    // An ordinary move checks only by coming into the king's sight, or by leaving it.
    const bool may_check = move.kind() > Move::Kind::king || holds(in_sight, move.from()) ||
                           holds(in_sight | knight_attacks(king), move.to());
    if (may_check && is_checkmate(position.after(move))) return move;
  }
  return Move::null();
}

[[nodiscard]] inline Move mating_move(const Position& position) {
  return mating_move(position, legal_moves(position));
}

}  // namespace parlour::chess

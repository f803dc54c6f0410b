// Where a piece can get to in any number of moves, worked out for whole sets of squares at once.
#pragma once

#include "games/chess/rules/attacks.hpp"

namespace parlour::chess::dead {

constexpr Bitboard sideways(Bitboard set) {
  return ((set & ~file_squares(0)) >> 1) | ((set & ~file_squares(7)) << 1);
}

/// One move away for a knight, and one square away along its lines for any other piece.
constexpr Bitboard steps(Piece piece, Bitboard from) {
  const Bitboard beside = sideways(from);
  if (piece == Piece::knight) {
    const Bitboard two_beside = ((from & ~(file_squares(0) | file_squares(1))) >> 2) |
                                ((from & ~(file_squares(6) | file_squares(7))) << 2);
    return (beside << 16) | (beside >> 16) | (two_beside << 8) | (two_beside >> 8);
  }
  const Bitboard diagonal = (beside << 8) | (beside >> 8);
  const Bitboard straight = beside | (from << 8) | (from >> 8);
  return piece == Piece::bishop ? diagonal : piece == Piece::rook ? straight : diagonal | straight;
}

/// `from`, and all that can be reached from it through `open` squares.
constexpr Bitboard spread(Piece piece, Bitboard from, Bitboard open) {
  for (Bitboard added = from; added != 0; from |= added) added = steps(piece, added) & open & ~from;
  return from;
}

/// The same for a pawn's steps along its file.
constexpr Bitboard marched(Colour colour, Bitboard from, Bitboard open) {
  for (Bitboard added = from; added != 0; from |= added) {
    added = shifted(added, forward(colour)) & open & ~from;
  }
  return from;
}

}  // namespace parlour::chess::dead

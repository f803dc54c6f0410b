// Where castling takes the king and the rook. It is the same in Chess960 as in ordinary chess.
#pragma once

#include "games/chess/rules/bitboard.hpp"
#include "games/chess/rules/move.hpp"

namespace parlour::chess {

struct Castling {
  Square king;
  Square rook;

  static constexpr Castling of(Move move) { return {move.from(), move.to()}; }

  [[nodiscard]] constexpr Move move() const { return {Move::Kind::castling, king, rook}; }
  [[nodiscard]] constexpr Wing wing() const { return rook > king ? Wing::king : Wing::queen; }
  [[nodiscard]] constexpr Square king_to() const {
    return square_at(wing() == Wing::king ? 6 : 2, rank_of(king));
  }
  [[nodiscard]] constexpr Square rook_to() const {
    return square_at(wing() == Wing::king ? 5 : 3, rank_of(king));
  }

  /// The squares that the king crosses and ends on, none of which may be attacked.
  [[nodiscard]] constexpr Bitboard king_path() const { return span(king, king_to()); }

  /// The squares that must be empty.
  [[nodiscard]] constexpr Bitboard room() const {
    return (king_path() | span(rook, rook_to())) & ~(bit(king) | bit(rook));
  }

 private:
  /// Along a rank, with both ends.
  static constexpr Bitboard span(Square a, Square b) {
    return a < b ? 2 * bit(b) - bit(a) : 2 * bit(a) - bit(b);
  }
};

/// Files c to g of the end ranks: all that a king can cross or end on, after its first step.
constexpr Bitboard castling_squares = 0x7c0000000000007c;

/// The squares of the king's rank that lie on one side of it.
constexpr Bitboard wing_squares(Square king, Wing wing) {
  const Bitboard below = bit(king) - 1;
  return rank_squares(rank_of(king)) & (wing == Wing::queen ? below : ~below ^ bit(king));
}

}  // namespace parlour::chess

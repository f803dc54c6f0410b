// What the generator asks about lines and leaps, apart from any rule. Each build of the generator
// answers in the way that its instructions suit.
#pragma once

#include "games/chess/rules/attacks.hpp"

namespace parlour::chess::detail {

/// One side's pieces, by how they move. A queen is in both sets of sliders.
struct Army {
  Bitboard knights;
  Bitboard diagonal;
  Bitboard straight;
};

struct Threats {
  Bitboard attacked;  ///< Complete only for the king's square and those that it could go to.
  Bitboard shields;   ///< Among the pieces, those that stand alone between a slider and the king.
};

/// `Sliders` has `bishop(from, occupied)` and `rook(from, occupied)`.
template <typename Sliders>
class PieceByPiece {
 public:
  explicit PieceByPiece(Bitboard occupied) : occupied_(occupied) {}

  [[nodiscard]] Bitboard bishop(Square from) const { return Sliders::bishop(from, occupied_); }
  [[nodiscard]] Bitboard rook(Square from) const { return Sliders::rook(from, occupied_); }

  [[nodiscard]] Threats threats(const Army& army, Square king) const {
    const Approaches& near = approaches_to(king);
    Bitboard attacked = 0;
    for (const Square from : SquaresOf(army.knights & near.knight))
      attacked |= knight_attacks(from);
    for (const Square from : SquaresOf(army.diagonal & near.diagonal)) attacked |= bishop(from);
    for (const Square from : SquaresOf(army.straight & near.straight)) attacked |= rook(from);

    const Bitboard in_line =
        (army.diagonal & around(king).diagonal) | (army.straight & around(king).straight);
    Bitboard shields = 0;
    for (const Square slider : SquaresOf(in_line)) {
      const Bitboard in_the_way = between(king, slider) & occupied_;
      shields |= several(in_the_way) ? 0 : in_the_way;
    }
    return {attacked, shields};
  }

 private:
  Bitboard occupied_;
};

}  // namespace parlour::chess::detail

// Sliders' attacks in one look-up each, for x86-64 with BMI2.
#pragma once

#include "games/chess/rules/attacks.hpp"

namespace parlour::chess::bmi2 {

/// PEXT packs the squares that could stop a slider into an index.
template <std::size_t cases>
class SlideTable {
 public:
  void fill(Bitboard (*slide)(Square, Bitboard)) {
    Bitboard* next = attacks_.data();
    for (const Square from : SquaresOf(every_square)) {
      const Bitboard edges = ((rank_squares(0) | rank_squares(7)) & ~around(from).rank) |
                             ((file_squares(0) | file_squares(7)) & ~around(from).file);
      const Bitboard stops = slide(from, 0) & ~edges;
      stops_[index_of(from)] = stops;
      starts_[index_of(from)] = next;
      Bitboard occupied = 0;
      do {
        *next++ = slide(from, occupied);
        occupied = (occupied - stops) & stops;
      } while (occupied != 0);
    }
  }

  [[nodiscard, gnu::target("bmi2")]] Bitboard at(Square from, Bitboard occupied) const {
    return starts_[index_of(from)][__builtin_ia32_pext_di(occupied, stops_[index_of(from)])];
  }

 private:
  std::array<Bitboard, 64> stops_;
  std::array<const Bitboard*, 64> starts_;
  std::array<Bitboard, cases> attacks_;
};

/// The tables are too large to make at compile time. They are filled once, by `bmi2::generator`.
struct Sliders {
  static inline struct {
    SlideTable<5'248> bishop;
    SlideTable<102'400> rook;
  } tables;

  [[gnu::target("bmi2")]] static Bitboard bishop(Square from, Bitboard occupied) {
    return tables.bishop.at(from, occupied);
  }
  [[gnu::target("bmi2")]] static Bitboard rook(Square from, Bitboard occupied) {
    return tables.rook.at(from, occupied);
  }
};

}  // namespace parlour::chess::bmi2

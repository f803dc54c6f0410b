#pragma once

#include <bit>
#include <cstdint>
#include <iterator>

#include "games/chess/rules/types.hpp"

namespace parlour::chess {

/// A set of squares, with a1 as the lowest bit.
using Bitboard = std::uint64_t;

constexpr Bitboard every_square = ~Bitboard{0};
constexpr Bitboard light_squares = 0x55aa55aa55aa55aa;

constexpr Bitboard bit(Square square) {
  return Bitboard{1} << index_of(square);
}
constexpr Bitboard file_squares(int file) {
  return Bitboard{0x0101010101010101} << file;
}
constexpr Bitboard rank_squares(int rank) {
  return Bitboard{0xff} << (8 * rank);
}
constexpr Bitboard back_rank(Colour colour) {
  return rank_squares(rank_for(colour, 0));
}

constexpr bool holds(Bitboard set, Square square) {
  return ((set >> index_of(square)) & 1) != 0;
}
constexpr int count(Bitboard set) {
  return std::popcount(set);
}
constexpr bool several(Bitboard set) {
  return (set & (set - 1)) != 0;
}

/// The set must not be empty.
constexpr Square first(Bitboard set) {
  return static_cast<Square>(__builtin_ctzll(set));
}
constexpr Square last(Bitboard set) {
  return static_cast<Square>(63 - __builtin_clzll(set));
}

/// Moves every square by one step. Whatever would wrap round an edge must be taken out first.
constexpr Bitboard shifted(Bitboard set, int step) {
  return step > 0 ? set << step : set >> -step;
}

/// `for (const Square square : SquaresOf(set))`
class SquaresOf {
 public:
  explicit constexpr SquaresOf(Bitboard set) : left_(set) {}

  [[nodiscard]] constexpr SquaresOf begin() const { return *this; }
  [[nodiscard]] static constexpr std::default_sentinel_t end() { return {}; }
  constexpr Square operator*() const { return first(left_); }
  constexpr void operator++() { left_ &= left_ - 1; }
  constexpr bool operator==(std::default_sentinel_t /*end*/) const { return left_ == 0; }

 private:
  Bitboard left_;
};

}  // namespace parlour::chess

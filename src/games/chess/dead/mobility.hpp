// Every square that each man could ever stand on, erring always on the side of more.
#pragma once

#include <optional>

#include "base/fixed_list.hpp"
#include "games/chess/rules/position.hpp"

namespace parlour::chess::dead {

struct Man {
  Colour colour;
  Piece piece;
  Square home;
  Bitboard range;
  Bitboard after_capture;  ///< The part of a pawn's range that it gets by capturing.
  bool can_be_taken;

  [[nodiscard]] bool is_fixed() const { return !can_be_taken && range == bit(home); }
};

struct Mobility {
  FixedList<Man, 64> men;
  Bitboard walls = 0;                ///< Men that can neither move nor be taken.
  std::array<Bitboard, 2> barred{};  ///< By a king's colour: what walls attack for ever.

  [[nodiscard]] Bitboard range_of(Colour colour, Piece piece) const;
  [[nodiscard]] bool only_king_moves(Colour colour) const;
  /// The squares from which the attacker's king could step aside and uncover a check on `target`.
  [[nodiscard]] Bitboard screens(Colour attacker, Square target) const;
};

/// Starts from a board on which nothing moves, and frees men until no more can be freed. False if
/// it cannot tell, as when a pawn may promote.
[[nodiscard]] bool find_mobility(const Position& position, Mobility& mobility);

}  // namespace parlour::chess::dead

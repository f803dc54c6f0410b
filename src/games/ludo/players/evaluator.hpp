// Everyone's chance of winning, as the learned network judges it. Any thread may ask.
#pragma once

#include <array>

#include "base/fixed_list.hpp"
#include "games/ludo/rules/match.hpp"

namespace parlour::ludo {

/// By colour. The sides' chances add up to 1: partners both have their team's whole chance, and a
/// colour that has retired or was never played has none.
struct Chances {
  ByColour<double> by_colour{};

  constexpr double& operator[](Colour colour) { return by_colour[index_of(colour)]; }
  constexpr double operator[](Colour colour) const { return by_colour[index_of(colour)]; }
  friend constexpr bool operator==(const Chances&, const Chances&) = default;
};

/// Whether the winner is known, though the others may be playing on for places.
[[nodiscard]] constexpr bool is_decided(const Rules& rules, const Position& position) {
  return position.is_over() || (!rules.teams && !position.done.empty());
}

/// Exact once the game is decided. While a move is awaited, they are the chances after the best.
[[nodiscard]] Chances chances_of_winning(const Match& match);

struct RatedMove {
  Move move;
  /// Of winning, after this move and the best use of any die that it leaves.
  Chances chances;
  /// The mover's chance of what they play for: winning, or once that is decided, the next place.
  double merit;
};

using RatedMoves = FixedList<RatedMove, MoveList::capacity>;

/// Each of `match.moves()`, in that order.
[[nodiscard]] RatedMoves rate_moves(const Match& match);

}  // namespace parlour::ludo

#pragma once

#include <array>

#include "games/ludo/rules/arrivals.hpp"

namespace parlour::ludo {

/// The rules, with what follows from them worked out once, so that play looks it up.
class Rulebook : public Rules {
 public:
  explicit constexpr Rulebook(const Rules& rules)
      : Rules(rules),
        arrivals_(&arrivals_under(rules)),
        block_squares_(track.only_if(blocks)),
        no_passing_(home_column.only_if(!column_jumping)),
        contested_with_opposite_(track.only_if(!teams)) {
    // A count must end on the finish at most, or after a bounce, inside the column.
    const int furthest = finish == Finish::bounce ? longest_bounce : home;
    for (int steps = 1; steps <= longest_move; ++steps) {
      with_room_for_[steps] = Places::span(start_square, std::min(furthest - steps, home - 1));
      could_use_[steps] = with_room_for_[steps] | Places::of(in_base).only_if(enters_on(steps));
    }
  }

  /// Where two pieces of one colour make a block.
  [[nodiscard]] constexpr Places block_squares() const { return block_squares_; }
  /// Where a piece may not be passed by another of its colour.
  [[nodiscard]] constexpr Places no_passing() const { return no_passing_; }
  /// Where pieces from the opposite corner are opposing: nowhere, if they are a partner's.
  [[nodiscard]] constexpr Places contested_with_opposite() const {
    return contested_with_opposite_;
  }
  /// The places on the board that are far enough from home for a count of `steps`.
  [[nodiscard]] constexpr Places with_room_for(int steps) const { return with_room_for_[steps]; }
  /// Those with room for this die, and the base if it brings a piece out.
  [[nodiscard]] constexpr Places could_use(int die) const { return could_use_[die]; }
  [[nodiscard]] constexpr const Arrival& arrival(Progress count) const {
    return (*arrivals_)[count];
  }

 private:
  const Arrivals* arrivals_;
  Places block_squares_;
  Places no_passing_;
  Places contested_with_opposite_;
  std::array<Places, longest_move + 1> with_room_for_{};
  std::array<Places, longest_move + 1> could_use_{};
};

}  // namespace parlour::ludo

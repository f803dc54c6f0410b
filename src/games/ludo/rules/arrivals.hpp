// For each count, where it ends and where a star takes it: worked out once, by the compiler.
#pragma once

#include <array>

#include "games/ludo/rules/rules.hpp"

namespace parlour::ludo {

/// A count that goes past home comes back by what is left of it.
constexpr Progress after_bounce(Progress count) {
  return std::min(count, 2 * home - count);
}

/// The highest count that ends inside the home column, after its bounce.
constexpr Progress longest_bounce = 2 * home - first_column_square;

struct Arrival {
  /// The square that is counted to and any star beyond, as each colour clockwise counts them.
  std::array<Places, 3> seen_by_others;
  Progress counted_to;
  Progress jumps_to;  ///< `counted_to` again, if there is no jump.
};

/// By the progress that a piece's count reaches, before any bounce.
using Arrivals = std::array<Arrival, longest_bounce + 1>;

constexpr Progress star_jump_from(const Rules& rules, Progress square) {
  if (!rules.stars().has(square)) return square;
  const Places stars_ahead = rules.stars() & Places::span(square + 1, home);
  if (stars_ahead.any()) return stars_ahead.first();
  return rules.last_star == LastStar::finish ? home : square;
}

constexpr Arrivals work_out_arrivals(const Rules& rules) {
  Arrivals arrivals{};
  for (Progress count = start_square; count <= longest_bounce; ++count) {
    Arrival& arrival = arrivals[count];
    arrival.counted_to = after_bounce(count);
    arrival.jumps_to = star_jump_from(rules, arrival.counted_to);
    const Places squares = Places::of(arrival.counted_to, arrival.jumps_to) & track;
    for (int corners = 1; corners <= 3; ++corners) {
      arrival.seen_by_others[corners - 1] = squares.turned(4 - corners) & track;
    }
  }
  return arrivals;
}

inline constexpr Arrivals arrivals_without_stars = work_out_arrivals({.board = Marks::plain});
inline constexpr Arrivals arrivals_with_stars = work_out_arrivals({});
inline constexpr Arrivals arrivals_with_star_home =
    work_out_arrivals({.last_star = LastStar::finish});

constexpr const Arrivals& arrivals_under(const Rules& rules) {
  if (!rules.stars().any()) return arrivals_without_stars;
  return rules.last_star == LastStar::finish ? arrivals_with_star_home : arrivals_with_stars;
}

}  // namespace parlour::ludo

// For each count, where it ends and where a star takes it.
#pragma once

#include <array>

#include "games/ludo/rules/ring.hpp"
#include "games/ludo/rules/rules.hpp"

namespace parlour::ludo {

struct Arrival {
  Progress counted_to;
  Progress jumps_to;  ///< `counted_to` again, if there is no jump.
};

/// `count` is before any bounce. The last star does nothing for a colour that is `kept_out`.
template <Form F>
constexpr Arrival arrival_at(const Rules& rules, const Ring<F>& ring, Progress count,
                             bool kept_out) {
  const Progress square = ring.after_bounce(count);
  if (!rules.has_stars() || square > ring.last_track_square()) return {square, square};
  if (square == ring.last_track_square()) {
    return {square, rules.last_star == LastStar::finish && !kept_out ? ring.home() : square};
  }
  const auto [first, second] = star_steps;
  const int step = square % arm_length;
  if (step == first) return {square, square + second - first};
  return {square, step == second ? square + arm_length + first - second : square};
}

/// The compact form looks its arrivals up, in tables that the compiler works out.
struct CompactArrival : Arrival {
  /// Both of its squares, as each colour clockwise counts them.
  std::array<BasicPlaces<Form::compact>, fewest_arms - 1> seen_by_others;
};

constexpr Ring<Form::compact> square_board(fewest_arms, false);

/// By the progress that a piece's count reaches, before any bounce.
using CompactArrivals = std::array<CompactArrival, square_board.longest_bounce() + 1>;

constexpr CompactArrivals work_out_arrivals(const Rules& rules) {
  CompactArrivals arrivals{};
  for (Progress count = start_square; CompactArrival & arrival : arrivals) {
    arrival = {arrival_at(rules, square_board, count++, false), {}};
    const auto squares = BasicPlaces<Form::compact>::of(arrival.counted_to, arrival.jumps_to);
    for (int corners = 1; corners < fewest_arms; ++corners) {
      arrival.seen_by_others[corners - 1] =
          square_board.seen_from_behind(squares, fewest_arms - corners);
    }
  }
  return arrivals;
}

inline constexpr CompactArrivals arrivals_without_stars =
    work_out_arrivals({.board = Marks::plain});
inline constexpr CompactArrivals arrivals_with_stars = work_out_arrivals({});
inline constexpr CompactArrivals arrivals_with_star_home =
    work_out_arrivals({.last_star = LastStar::finish});

constexpr const CompactArrivals& arrivals_under(const Rules& rules) {
  if (!rules.has_stars()) return arrivals_without_stars;
  return rules.last_star == LastStar::finish ? arrivals_with_star_home : arrivals_with_stars;
}

}  // namespace parlour::ludo

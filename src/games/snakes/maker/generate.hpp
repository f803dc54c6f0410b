// Makes tidy boards to order.
#pragma once

#include <cstdint>
#include <stop_token>

#include "games/snakes/rules/rules.hpp"

namespace parlour::snakes {

/// No two snakes or ladders of a made board come closer than this many squares' widths.
constexpr double least_gap = 0.85;
constexpr int most_minutes = 60;

struct BoardOrder {
  int size = 100;  ///< One that `side_of` knows.
  int minutes = 10;
  int players = 2;
  Finish finish = Finish::exact;
  bool six_rolls_again = false;
  std::uint64_t seed = 0;
};

/// A playable board with at least two snakes and two ladders, none crossing another. Where no such
/// board of this size is long or short enough, it is the nearest that was found.
[[nodiscard]] Rules generate_board(const BoardOrder& order, const std::stop_token& stop = {});

}  // namespace parlour::snakes

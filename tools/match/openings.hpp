#pragma once

#include <vector>

#include "games/chess/rules/position.hpp"

namespace parlour::chess::match {

/// Where each pair of games starts. That depends on the seed and the pair's number alone.
class Openings {
 public:
  /// Shuffled, and used again from the first once they run out. There must be one.
  Openings(std::vector<Position> book, std::uint64_t seed);
  /// Random moves from the opening position, which in Chess960 is random too.
  Openings(int plies, Variant variant, std::uint64_t seed);

  [[nodiscard]] Position for_pair(int pair) const;

 private:
  std::vector<Position> book_;
  int plies_ = 0;
  Variant variant_;
  std::uint64_t seed_;
};

/// A seed of its own for each number, with no overlap between the streams of nearby seeds.
[[nodiscard]] std::uint64_t derived_seed(std::uint64_t seed, int number);

}  // namespace parlour::chess::match

#pragma once

#include <span>
#include <vector>

namespace parlour {

struct StarterRoll {
  int seat;
  std::vector<int> dice;
  bool real;  ///< Entered from real dice.
};

struct StarterContest {
  int seat;  ///< Who rolls next, or who starts.
  bool settled;
};

/// Everyone rolls and the highest total starts; those tied for highest roll again.
[[nodiscard]] StarterContest starter_contest(int seats, std::span<const StarterRoll> rolls);

}  // namespace parlour

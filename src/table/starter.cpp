#include "table/starter.hpp"

#include <numeric>

namespace parlour {

StarterContest starter_contest(int seats, std::span<const StarterRoll> rolls) {
  std::vector<int> contenders(seats);
  std::iota(contenders.begin(), contenders.end(), 0);
  while (contenders.size() > 1) {
    if (rolls.size() < contenders.size()) return {contenders[rolls.size()], false};
    const auto round = rolls.first(contenders.size());
    rolls = rolls.subspan(round.size());
    int highest = 0;
    for (const StarterRoll& roll : round) {
      const int total = std::accumulate(roll.dice.begin(), roll.dice.end(), 0);
      if (total > highest) contenders.clear();
      if (total >= highest) contenders.push_back(roll.seat);
      highest = std::max(highest, total);
    }
  }
  return {contenders.at(0), true};
}

}  // namespace parlour

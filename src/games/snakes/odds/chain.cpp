#include "games/snakes/odds/chain.hpp"

#include <numeric>

namespace parlour::snakes {

Chain::Chain(const Rules& rules, std::span<const int> starts) {
  Squares resting;
  for (const int start : starts) {
    if (!resting[start]) resting |= reachable_from(rules, start);
  }
  const int last = rules.board.size();
  for (int square = 0; square <= last; ++square) {
    if (resting[square]) state_of_[square] = states_++;
  }
  chances_.resize(states_ * states_);
  for (int square = 0; square < last; ++square) {
    if (resting[square]) add_turn_from(rules, square);
  }
  chances_.back() = 1;
}

void Chain::add_turn_from(const Rules& rules, int square) {
  const int row = state_of(square) * states_;
  // Only a six rolls again, so a turn is one run of sixes and then any other roll.
  std::optional<int> rolling_from = square;
  double chance = 1;
  while (rolling_from && chance > negligible) {
    const int from = *rolling_from;
    rolling_from.reset();
    chance /= die_faces;
    for (int die = 1; die <= die_faces; ++die) {
      const Move move = move_by(rules, from, die);
      if (move.rolls_again) {
        rolling_from = move.to;
      } else {
        chances_[row + state_of(move.to)] += chance;
      }
    }
  }
}

void Chain::double_step() {
  std::vector<double> doubled(chances_.size());
  for (int from = 0; from < states_; ++from) {
    const std::span row = std::span(doubled).subspan(from * states_, states_);
    for (int via = 0; via < states_; ++via) {
      const double first = chance(from, via);
      if (first < negligible) continue;
      for (int to = 0; to < states_; ++to) row[to] += first * chance(via, to);
    }
    // Rounding would double with every step, and soon outweigh a tiny chance of finishing.
    const double total = std::accumulate(row.begin(), row.end(), 0.0);
    for (double& chance : row) chance /= total;
  }
  chances_ = std::move(doubled);
}

}  // namespace parlour::snakes

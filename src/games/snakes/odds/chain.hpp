// One player's progress as a Markov chain whose step is a whole turn.
#pragma once

#include <span>
#include <vector>

#include "games/snakes/rules/rules.hpp"

namespace parlour::snakes {

/// Chances below this count as none, which keeps their products clear of underflow.
constexpr double negligible = 1e-150;

/// Its states are the squares on which a player may rest, in order, so the finish is the last.
class Chain {
 public:
  /// No start may lead to a dead end.
  Chain(const Rules& rules, std::span<const int> starts);

  [[nodiscard]] int states() const { return states_; }
  [[nodiscard]] int finish() const { return states_ - 1; }
  [[nodiscard]] int state_of(int square) const { return state_of_[square]; }
  [[nodiscard]] double chance(int from, int to) const { return chances_[from * states_ + to]; }

  /// Makes each step stand for twice as many turns.
  void double_step();

 private:
  void add_turn_from(const Rules& rules, int square);

  int states_ = 0;
  std::array<int, most_squares + 1> state_of_{};
  std::vector<double> chances_;
};

}  // namespace parlour::snakes

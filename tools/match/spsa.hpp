// Tunes all the search's numbers at once, by simultaneous perturbation stochastic approximation:
// each number is nudged up for one player and down for the other, and moves towards the winner's.
#pragma once

#include <array>
#include <cstdint>
#include <functional>

#include "match/tunables.hpp"

namespace parlour::chess::match {

struct Spsa {
  int pairs = 0;  ///< Of players, in the whole run. Moves shrink towards its end.
  int concurrency = 1;
  std::uint64_t seed = 1;
  /// At first, a lead of 1 moves each number by this share of its step.
  double rate = 0.03;

  /// Tries the pair with this number, and gives the first player's lead.
  std::function<double(const std::array<Tuning, 2>&, int pair)> play;
  /// After each pair, on one thread at a time.
  std::function<void(const TuningProgress&)> on_pair;
};

/// Goes on from `progress`. On one thread, a run that is stopped and resumed ends as it would have
/// done unbroken. Throws what `play` or `on_pair` throws.
[[nodiscard]] TuningProgress run_spsa(const Spsa& spsa, TuningProgress progress);

}  // namespace parlour::chess::match

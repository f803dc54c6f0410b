#pragma once

#include <functional>

#include "net/steps/learner.hpp"

namespace parlour::chess {

struct Schedule {
  int epochs = 3;
  std::size_t batch = 4'096;
  float rate = 0.003F;  ///< At its height. It climbs briefly, and then falls in a line to nothing.
  float decay = 0.6F;
};

/// Shuffles the samples for each epoch, and reports its number and its mean error.
void train(Learner& learner, std::span<Sample> samples, const Schedule& schedule, Random& random,
           const std::function<void(int, double)>& on_epoch);

}  // namespace parlour::chess

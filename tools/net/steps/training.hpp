#pragma once

#include <functional>
#include <string>

#include "net/steps/learner.hpp"

namespace parlour::chess {

struct Schedule {
  int epochs = 3;
  std::size_t batch = 4'096;
  float rate = 0.003F;  ///< At its height. It climbs briefly, and then falls in a line to nothing.
  float decay = 0.6F;
};

/// Shuffles the samples for each epoch, and reports its number and its mean error. A learner that
/// has already done some of the epochs ends as if it had never stopped.
void train(Learner& learner, std::span<Sample> samples, const Schedule& schedule, Random& random,
           const std::function<void(int, double)>& on_epoch, int epochs_done = 0);

/// A training between two epochs. `run` describes it, so that no other goes on from it.
void write_checkpoint(std::ostream& file, const std::string& run, int epochs_done,
                      const Learner& learner);
/// Gives the epochs done. Throws `std::runtime_error` if the file is not a checkpoint of `run`.
[[nodiscard]] int read_checkpoint(std::istream& file, const std::string& run, Learner& learner);

/// What a lead in material adds to the net's scores in these positions, for each unit of it.
/// Learning may change that, while the search's margins and the coach rely on it.
[[nodiscard]] double worth_of_material(const Net& net, std::span<const Sample> samples);

}  // namespace parlour::chess

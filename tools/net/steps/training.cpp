#include "net/steps/training.hpp"

namespace parlour::chess {

void train(Learner& learner, std::span<Sample> samples, const Schedule& schedule, Random& random,
           const std::function<void(int, double)>& on_epoch) {
  const std::size_t batch = std::min(schedule.batch, samples.size());
  const std::size_t batches = samples.size() / batch;
  const auto steps = static_cast<float>(batches * schedule.epochs);
  const float climb = std::min(steps / 10, 500.0F);
  float taken = 0;
  for (int epoch = 1; epoch <= schedule.epochs; ++epoch) {
    for (std::size_t left = samples.size(); left > 1; --left) {
      std::swap(samples[left - 1], samples[random.below(static_cast<int>(left))]);
    }
    double error = 0;
    for (std::size_t index = 0; index < batches; ++index, ++taken) {
      const float rate = schedule.rate * std::min((taken + 1) / climb, 1 - taken / steps);
      error += learner.learn(samples.subspan(index * batch, batch), rate, schedule.decay);
    }
    on_epoch(epoch, error / static_cast<double>(batches));
  }
}

}  // namespace parlour::chess

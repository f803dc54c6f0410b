#include "net/steps/tuner.hpp"

namespace parlour::chess {

SimpleWeights tune_simple_evaluation(std::span<const Sample> samples, SimpleWeights weights) {
  std::vector<Board> boards;
  for (const Sample& sample : samples) boards.push_back(sample.board());
  int percent = 100;  // The samples' scale need not be the evaluation's.
  const auto error = [&] {
    double total = 0;
    for (std::size_t index = 0; index < boards.size(); ++index) {
      const double score = simple_evaluation(boards[index], weights) * percent / 100.0;
      const double miss = share_for(score) - samples[index].target();
      total += miss * miss;
    }
    return total;
  };
  double least = error();
  const auto nudge = [&](int& number, int step) {
    const int before = number;
    for (const int change : {step, -step}) {
      for (number += change; true; number += change) {
        const double now = error();
        if (now >= least) break;
        least = now;
      }
      number -= change;
      if (number != before) return;
    }
  };
  for (const int step : {8, 4, 2, 1}) {
    nudge(percent, step);
    for (Tapered& weight : std::span(weights).subspan(material_term + 1)) {
      nudge(weight.early, step);
      nudge(weight.late, step);
    }
  }
  return weights;
}

}  // namespace parlour::chess

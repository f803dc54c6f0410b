#include "ludo/training/course.hpp"

#include <cmath>

#include "ludo/training/self_play.hpp"

namespace parlour::ludo::training {
namespace {

constexpr std::size_t batch_size = 512;
constexpr std::size_t studies_per_position = 2;
constexpr std::size_t positions_per_round = 8192;
constexpr std::size_t positions_remembered = 1 << 17;
constexpr int reports = 10;

/// High at first, to carry news of the end back to the opening; then lower, for less noise.
double lambda_at(double gone) {
  return 0.95 - 0.18 * gone;
}

/// It starts gently, until Adam has its bearings, and then falls evenly to nothing.
float rate_at(double gone, bool afresh) {
  return static_cast<float>((afresh ? 0.007 : 0.004) * std::min(50 * gone + 0.02, 1 - gone));
}

/// The latest examples, so that a batch is drawn from hundreds of games.
class Memory {
 public:
  void add(const Example& example) {
    if (examples_.size() < positions_remembered) return examples_.push_back(example);
    examples_[oldest_] = example;
    oldest_ = (oldest_ + 1) % positions_remembered;
  }

  /// Copied out together, so that the processor fetches many at once.
  void draw(std::vector<Example>& batch, Random& random) const {
    for (Example& example : batch) {
      example = examples_[random.below(static_cast<int>(examples_.size()))];
    }
  }

 private:
  std::vector<Example> examples_;
  std::size_t oldest_ = 0;
};

}  // namespace

void train(const Course& course, bool afresh, net::Network& network,
           const std::function<void(const Report&)>& on_report) {
  Random random(course.seed);
  Learner learner = afresh ? Learner(random) : Learner(network);
  learner.round_into(network);
  Memory memory;
  std::vector<Example> batch(batch_size);
  Report report;
  for (int part = 1; part <= reports; ++part) {
    double squares = 0;
    double studied = 0;
    while (report.positions < course.positions * part / reports) {
      const double gone =
          static_cast<double>(report.positions) / static_cast<double>(course.positions);
      std::size_t fresh = 0;
      for (; fresh < positions_per_round; ++report.games) {
        const Table table = draw_table(course.family, random);
        const auto examples = play_itself(network, table, lambda_at(gone), random);
        for (const Example& example : examples) memory.add(example);
        fresh += examples.size();
      }
      report.positions += static_cast<std::int64_t>(fresh);
      for (std::size_t steps = fresh * studies_per_position / batch_size; steps > 0; --steps) {
        memory.draw(batch, random);
        for (const Example& example : batch) {
          const Colour roller = example.position.turn.colour;
          const double error = learner.study(example)[roller] - example.target[roller];
          squares += error * error;
        }
        studied += batch_size;
        learner.step(rate_at(gone, afresh));
      }
      learner.round_into(network);
    }
    if (studied == 0) continue;
    report.error = std::sqrt(squares / studied);
    on_report(report);
  }
}

}  // namespace parlour::ludo::training

#include "ludo/training/course.hpp"

#include <cmath>
#include <future>
#include <memory>

#include "ludo/training/self_play.hpp"

namespace parlour::ludo::training {
namespace {

constexpr std::size_t batch_size = 512;
constexpr std::size_t studies_per_position = 2;
constexpr std::size_t positions_per_round = 8192;
constexpr std::size_t positions_remembered = 1 << 17;
/// They are played while the round before them is studied.
constexpr std::size_t rounds_at_once = 2;
constexpr int reports = 10;

/// High at first, to carry news of the end back to the opening; then lower, for less noise.
double lambda_at(double gone, bool afresh) {
  return (afresh ? 0.95 : 0.88) - 0.18 * gone;
}

/// It starts gently, until Adam has its bearings, and then falls evenly to nothing.
float rate_at(double gone, bool afresh) {
  return static_cast<float>((afresh ? 0.007 : 0.003) * std::min(50 * gone + 0.02, 1 - gone));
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

/// Some games of self-play.
struct Round {
  std::vector<Example> examples;
  std::int64_t games = 0;
};

/// On a thread of its own, with its own copy of the network and its own seed, so that how the
/// threads are scheduled changes nothing.
std::future<Round> start_round(net::Family family, const net::Network& network, double lambda,
                               std::uint64_t seed) {
  return std::async(std::launch::async, [=, copy = std::make_unique<net::Network>(network)] {
    Random random(seed);
    Round round;
    for (; round.examples.size() < positions_per_round; ++round.games) {
      const auto examples = play_itself(*copy, draw_table(family, random), lambda, random);
      round.examples.insert(round.examples.end(), examples.begin(), examples.end());
    }
    return round;
  });
}

}  // namespace

void train(const Course& course, bool afresh, net::Network& network,
           const std::function<void(const Report&)>& on_report) {
  Random random(course.seed);
  Learner learner = afresh ? Learner(random) : Learner(network);
  learner.round_into(network);
  Memory memory;
  std::vector<Example> batch(batch_size);
  Report report;
  std::array<std::future<Round>, rounds_at_once> rounds;
  for (auto& round : rounds)
    round = start_round(course.family, network, lambda_at(0, afresh), random.next());
  for (int part = 1; part <= reports; ++part) {
    double squares = 0;
    double studied = 0;
    while (report.positions < course.positions * part / reports) {
      const double gone =
          static_cast<double>(report.positions) / static_cast<double>(course.positions);
      const Round round = rounds.front().get();
      rounds.front() = start_round(course.family, network, lambda_at(gone, afresh), random.next());
      std::ranges::rotate(rounds, rounds.begin() + 1);
      for (const Example& example : round.examples) memory.add(example);
      const std::size_t fresh = round.examples.size();
      report.games += round.games;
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

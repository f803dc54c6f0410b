#include "match/spsa.hpp"

#include <algorithm>
#include <cmath>
#include <future>
#include <mutex>

#include "base/random.hpp"
#include "match/openings.hpp"

namespace parlour::chess::match {
namespace {

constexpr double last_gain = 0.4;

struct Trial {
  std::array<Tuning, 2> players;
  std::vector<double> moves;  ///< Of each number, if the first player leads by 1.
};

Trial trial_for(const Spsa& spsa, const TuningProgress& progress, int pair) {
  const double gain = std::lerp(1.0, last_gain, 1.0 * pair / spsa.pairs);
  Random random(derived_seed(~spsa.seed, pair));
  Trial trial;
  for (std::size_t index = 0; index < progress.values.size(); ++index) {
    const Tunable& tunable = tunables()[index];
    const double step = random.below(2) == 0 ? tunable.step() : -tunable.step();
    // Rounding at random lets a depth of 4.2 play differently from one of 4.4.
    const double dither = random.below(1'000) / 1'000.0;
    for (std::size_t player = 0; player < 2; ++player) {
      const double value = progress.values[index] + (player == 0 ? step : -step);
      trial.players[player].*tunable.number =
          std::clamp(static_cast<int>(std::floor(value + dither)), tunable.least, tunable.most);
    }
    trial.moves.push_back(spsa.rate * step * gain);
  }
  return trial;
}

void learn_from(const Trial& trial, double lead, TuningProgress& progress) {
  for (std::size_t index = 0; index < progress.values.size(); ++index) {
    double& value = progress.values[index];
    value = std::clamp<double>(value + lead * trial.moves[index], tunables()[index].least,
                               tunables()[index].most);
  }
  ++progress.pairs;
}

}  // namespace

TuningProgress run_spsa(const Spsa& spsa, TuningProgress progress) {
  std::mutex mutex;
  int begun = progress.pairs;
  const auto run_board = [&] {
    std::unique_lock lock(mutex);
    while (begun < spsa.pairs) {
      const int pair = begun++;
      const Trial trial = trial_for(spsa, progress, pair);
      lock.unlock();
      const double lead = spsa.play(trial.players, pair);
      lock.lock();
      learn_from(trial, lead, progress);
      spsa.on_pair(progress);
    }
  };
  std::vector<std::future<void>> boards(spsa.concurrency);
  for (auto& board : boards) board = std::async(std::launch::async, run_board);
  for (auto& board : boards) board.get();
  return progress;
}

}  // namespace parlour::chess::match

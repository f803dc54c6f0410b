#include "net/steps/training.hpp"

#include <istream>
#include <ostream>
#include <stdexcept>

#include "games/chess/engine/evaluator.hpp"

namespace parlour::chess {
namespace {

// The next line describes the run. Then come the epochs done, a space, and the learner.
constexpr std::string_view checkpoint_heading = "Parlour checkpoint 2";

}  // namespace

void train(Learner& learner, std::span<Sample> samples, const Schedule& schedule, Random& random,
           const std::function<void(int, double)>& on_epoch, int epochs_done) {
  const std::size_t batch = std::min(schedule.batch, samples.size());
  const std::size_t batches = samples.size() / batch;
  const auto steps = static_cast<float>(batches * schedule.epochs);
  const float climb = std::min(steps / 10, 500.0F);
  for (int epoch = 1; epoch <= schedule.epochs; ++epoch) {
    for (std::size_t left = samples.size(); left > 1; --left) {
      std::swap(samples[left - 1], samples[random.below(static_cast<int>(left))]);
    }
    if (epoch <= epochs_done) continue;
    double error = 0;
    for (std::size_t index = 0; index < batches; ++index) {
      const auto taken = static_cast<float>((epoch - 1) * batches + index);
      const float rate = schedule.rate * std::min((taken + 1) / climb, 1 - taken / steps);
      error += learner.learn(samples.subspan(index * batch, batch), rate, schedule.decay);
    }
    on_epoch(epoch, error / static_cast<double>(batches));
  }
}

void write_checkpoint(std::ostream& file, const std::string& run, int epochs_done,
                      const Learner& learner) {
  file << checkpoint_heading << '\n' << run << '\n' << epochs_done << ' ';
  learner.save(file);
}

int read_checkpoint(std::istream& file, const std::string& run, Learner& learner) {
  std::string line;
  if (!std::getline(file, line) || line != checkpoint_heading) {
    throw std::runtime_error("it is not a checkpoint that this program can read");
  }
  if (!std::getline(file, line) || line != run) {
    throw std::runtime_error("it is from a training with other settings: " + line);
  }
  int epochs_done = 0;
  (file >> epochs_done).ignore();
  learner.restore(file);
  if (!file) throw std::runtime_error("it is cut short");
  return epochs_done;
}

double worth_of_material(const Net& net, std::span<const Sample> samples) {
  NetEvaluator evaluator(net, net_paths().back());
  double products = 0;
  double squares = 0;
  for (const Sample& sample : samples) {
    double lead = 0;
    sample.for_each_piece([&](Colour colour, Piece piece, Square /*square*/) {
      lead += colour == Colour::white ? worth(piece) : -worth(piece);
    });
    // A great lead wins whatever its score, so that score says little of the scale.
    if (std::abs(lead) > worth(Piece::bishop)) continue;
    const Board board = sample.board();
    evaluator.begin(board);
    products += lead * evaluator.evaluate(0, board);
    squares += lead * lead;
  }
  return products / squares;
}

}  // namespace parlour::chess

// Makes the chess engine's net from the engine's own games.
#include <CLI/CLI.hpp>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "match/tunables.hpp"
#include "net/steps/outcomes.hpp"
#include "net/steps/self_play.hpp"
#include "net/steps/training.hpp"
#include "net/steps/tuner.hpp"

namespace {

using namespace parlour;
using namespace parlour::chess;

struct Flags {
  std::vector<std::string> files;
  std::string output;
  std::string net;
  std::string held_out;
  std::string tuning;
  bool simple = false;
  std::uint64_t seed = 1;
  std::uint64_t games = 1'000;
  std::uint64_t nodes = 200;
  std::size_t width = built_in_net().width;
  double foresight = 0.85;
  Schedule schedule;
};

std::unique_ptr<Net> load_net(const std::string& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  auto net = read_net(bytes.view());
  if (const auto* fault = std::get_if<std::string>(&net)) {
    throw std::runtime_error(path + ": " + *fault);
  }
  return std::get<0>(std::move(net));
}

struct Samples {
  std::vector<Sample> learned;
  std::vector<Sample> held_out;  ///< From whole games, since one game's positions are much alike.
};

/// Gives `use` each game, with its number in its file.
void for_each_game(const std::vector<std::string>& paths, auto use) {
  for (const std::string& path : paths) {
    std::ifstream file(path, std::ios::binary);
    TrainingGame game;
    try {
      for (std::size_t number = 1; read_training_game(file, game); ++number) use(game, number);
    } catch (const std::runtime_error& error) {
      throw std::runtime_error(path + ": " + error.what());
    }
  }
}

Outcomes load_outcomes(const std::vector<std::string>& paths) {
  Outcomes outcomes;
  for_each_game(paths,
                [&](const TrainingGame& game, std::size_t) { add_outcomes(game, outcomes); });
  if (outcomes.empty()) throw std::runtime_error(paths.front() + " has no games");
  return outcomes;
}

Samples load_samples(const Flags& flags) {
  constexpr std::size_t one_held_out_in = 64;
  Samples samples;
  // Growing by doubling would take three times the memory.
  std::uintmax_t bytes = 0;
  for (const std::string& path : flags.files) bytes += std::filesystem::file_size(path);
  samples.learned.reserve(bytes / sizeof(ScoredMove));
  for_each_game(flags.files, [&](const TrainingGame& game, std::size_t number) {
    const bool held = flags.held_out.empty() && number % one_held_out_in == 0;
    add_samples(game, flags.foresight, held ? samples.held_out : samples.learned);
  });
  if (!flags.held_out.empty()) {
    for_each_game({flags.held_out}, [&](const TrainingGame& game, std::size_t /*number*/) {
      add_samples(game, flags.foresight, samples.held_out);
    });
  }
  if (samples.learned.empty() || samples.held_out.empty()) {
    throw std::runtime_error("there are too few games to learn from");
  }
  std::cerr << samples.learned.size() << " positions\n";
  return samples;
}

void play(const Flags& flags) {
  const auto net = flags.net.empty() ? nullptr : load_net(flags.net);
  const Tuning tuning =
      flags.tuning.empty() ? Tuning() : match::load_tuning(flags.tuning).rounded();
  Engine engine({.hash_megabytes = 1,
                 .simple_evaluation = flags.simple,
                 .net = net.get(),
                 .tuning = &tuning});
  Random random(Random(flags.seed).next());
  std::ofstream file(flags.output, std::ios::binary);
  for (std::uint64_t game = 0; game < flags.games && file; ++game) {
    write_training_game(file, play_training_game(engine, flags.nodes, random));
  }
  if (!file.flush()) throw std::runtime_error(flags.output + " cannot be written");
}

void tune(const Flags& flags) {
  for (const Tapered weight : tune_simple_evaluation(load_samples(flags).learned, tuned_weights)) {
    std::cout << '{' << weight.early << ", " << weight.late << "},\n";
  }
}

void fit(const Flags& flags) {
  const Outcomes unseen = load_outcomes({flags.held_out});
  const OddsModel model = fit_odds(load_outcomes(flags.files));
  const auto listed = [](const OddsModel::ByMaterial& numbers) {
    std::string text;
    for (const Score number : numbers) text += (text.empty() ? "{" : ", ") + std::to_string(number);
    return text + '}';
  };
  std::cout << "const OddsModel fitted_odds{" << listed(model.even_chance) << ", "
            << listed(model.spread) << "};\n\nHeld out, the log loss is " << log_loss(model, unseen)
            << ", and the built-in model's is " << log_loss(fitted_odds, unseen) << ".\n";
  print_calibration(std::cout, model, unseen);
}

/// By renaming, so that the program may be stopped at any moment.
void replace_file(const std::string& path, auto write) {
  std::ofstream file(path + ".new", std::ios::binary);
  write(file);
  if (!file.flush()) throw std::runtime_error(path + " cannot be written");
  std::filesystem::rename(path + ".new", path);
}

/// All but the games, of which there may be more by the time that a training is resumed.
std::string description_of_run(const Flags& flags, std::size_t width) {
  std::ostringstream text;
  const Schedule& schedule = flags.schedule;
  text << "--width " << width << " --epochs " << schedule.epochs << " --batch " << schedule.batch
       << " --rate " << schedule.rate << " --decay " << schedule.decay << " --foresight "
       << flags.foresight << " --seed " << flags.seed;
  return text.str();
}

int resume(const std::string& checkpoint, const std::string& run, Learner& learner) {
  std::ifstream file(checkpoint, std::ios::binary);
  try {
    return file ? read_checkpoint(file, run, learner) : 0;
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(checkpoint + ": " + error.what() + ". Delete it to start afresh");
  }
}

void learn(const Flags& flags) {
  const auto start = flags.net.empty() ? nullptr : load_net(flags.net);
  const std::size_t width = flags.width;
  if (start && width < start->width) throw std::runtime_error(flags.net + " is wider than --width");
  Random random(flags.seed);
  Learner learner = start ? Learner(*start, width, random) : Learner(width, random);
  const std::string checkpoint = flags.output + ".checkpoint";
  const std::string run = description_of_run(flags, width);
  const int epochs_done = resume(checkpoint, run, learner);

  Samples samples = load_samples(flags);
  const auto on_epoch = [&](int epoch, double error) {
    std::cerr << "epoch " << epoch << ": error " << error << ", held out "
              << learner.error(samples.held_out) << '\n';
    replace_file(checkpoint, [&](auto& file) { write_checkpoint(file, run, epoch, learner); });
  };
  std::cerr << "after " << epochs_done << " epochs: held out " << learner.error(samples.held_out)
            << '\n';
  train(learner, samples.learned, flags.schedule, random, on_epoch, epochs_done);

  const double scale = start ? worth_of_material(*start, samples.held_out) /
                                   worth_of_material(*learner.quantised(), samples.held_out)
                             : 1;
  std::cerr << "scores scaled by " << scale << '\n';
  const auto net = learner.quantised(static_cast<float>(scale));
  replace_file(flags.output, [&](auto& file) { file << write_net(*net); });
  std::filesystem::remove(checkpoint);
}

void add_sample_flags(CLI::App& command, Flags& flags) {
  command.add_option("FILE", flags.files, "Training games")->required()->check(CLI::ExistingFile);
  command.add_option("--foresight", flags.foresight, "The weight of later moves' scores")
      ->check(CLI::Range(0.0, 1.0));
}

void add_commands(CLI::App& app, Flags& flags) {
  auto& playing = *app.add_subcommand("play", "Writes games of the engine against itself");
  playing.add_option("--output", flags.output, "The file for the games")->required();
  playing.add_option("--games", flags.games, "How many; it may also be stopped at any time");
  playing.add_option("--nodes", flags.nodes, "No new depth is begun after this many")
      ->check(CLI::Range(1, 1'000'000'000));
  playing.add_option("--net", flags.net, "In place of the built-in one")->check(CLI::ExistingFile);
  playing.add_option("--tuning", flags.tuning, "Numbers from chess-tune, made for so few nodes");
  playing.add_flag("--simple", flags.simple, "Play by the simple evaluation");
  playing.add_option("--seed", flags.seed, "Each file needs its own");
  playing.callback([&] { play(flags); });

  auto& tuning = *app.add_subcommand("tune", "Prints better weights for the simple evaluation");
  add_sample_flags(tuning, flags);
  tuning.callback([&] { tune(flags); });

  auto& fitting = *app.add_subcommand("odds", "Prints the model of wins, draws and losses");
  fitting.add_option("FILE", flags.files, "The net's own games")
      ->required()
      ->check(CLI::ExistingFile);
  fitting.add_option("--held-out", flags.held_out, "Other games, to check it on")
      ->required()
      ->check(CLI::ExistingFile);
  fitting.callback([&] { fit(flags); });

  auto& training = *app.add_subcommand(
      "train", "Writes a net that has learned from games. If stopped, run it again to resume");
  add_sample_flags(training, flags);
  training.add_option("--output", flags.output, "The file for the net")->required();
  training.add_option("--net", flags.net, "A net to go on from")->check(CLI::ExistingFile);
  training.add_option("--width", flags.width, "Of the hidden layer")
      ->check(CLI::IsMember({128, 256, 384, 512}));
  training.add_option("--epochs", flags.schedule.epochs, "Passes through the positions")
      ->check(CLI::Range(1, 1'000));
  training.add_option("--batch", flags.schedule.batch, "Positions in each step")
      ->check(CLI::Range(1, 1 << 20));
  training.add_option("--held-out", flags.held_out, "Games to check it on; by default one in 64")
      ->check(CLI::ExistingFile);
  training.add_option("--rate", flags.schedule.rate, "The greatest learning rate");
  training.add_option("--decay", flags.schedule.decay, "The weight decay");
  training.add_option("--seed", flags.seed, "For the first weights and the shuffles");
  training.callback([&] { learn(flags); });
}

}  // namespace

int main(int count, char** arguments) {
  CLI::App app("Makes the chess engine's net", "chess-net");
  app.footer("Example: chess-net play --games 1000 --output a.games");
  app.option_defaults()->always_capture_default();
  app.require_subcommand(1);
  Flags flags;
  add_commands(app, flags);
  try {
    app.parse(count, arguments);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  } catch (const std::exception& error) {
    std::cerr << "chess-net: " << error.what() << '\n';
    return 1;
  }
  return 0;
}

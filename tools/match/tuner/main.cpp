// chess-tune: better numbers for the search, from its games against itself.

#include <filesystem>
#include <fstream>
#include <iostream>

#include "games/common/commands/output.hpp"
#include "match/epd.hpp"
#include "match/forecasts.hpp"
#include "match/openings.hpp"
#include "match/results.hpp"
#include "match/spsa.hpp"
#include "match/tool.hpp"

namespace parlour::chess::match {
namespace {

constexpr int pairs_between_reports = 100;

struct TuneFlags {
  std::string file;
  int games = 2'000;
  int nodes = 10'000;
  bool results = false;
  std::string openings;
  int concurrency = 1;
  std::uint64_t seed = 1;
};

Openings openings_for(const TuneFlags& flags) {
  if (flags.openings.empty()) return {6, {}, flags.seed};
  std::vector<Position> book;
  for (const EpdRecord& record : load_epd(flags.openings, {})) book.push_back(record.position);
  return {std::move(book), flags.seed};
}

/// By renaming, so that the program may be stopped at any moment.
void save(const TuningProgress& progress, const std::string& path) {
  const std::string draft = path + ".new";
  if (!(std::ofstream(draft) << write_tuning(progress)).flush()) {
    throw std::runtime_error(draft + " cannot be written.");
  }
  std::filesystem::rename(draft, path);
}

Exit tune(const TuneFlags& flags) {
  const Openings openings = openings_for(flags);
  Spsa spsa{.pairs = flags.games, .concurrency = flags.concurrency, .seed = flags.seed};
  spsa.play = [&](const std::array<Tuning, 2>& tunings, int pair) {
    const Position start = openings.for_pair(pair);
    return flags.results ? lead_by_results(tunings, start, flags.nodes)
                         : lead_in(forecast_game(tunings, start, flags.nodes));
  };
  spsa.on_pair = [&](const TuningProgress& progress) {
    save(progress, flags.file);
    if (progress.pairs % pairs_between_reports == 0) std::cerr << progress.pairs << " games\n";
  };
  const bool resumes = std::filesystem::exists(flags.file);
  const Tuning tuned =
      run_spsa(spsa, resumes ? load_tuning(flags.file) : TuningProgress()).rounded();
  for (const Tunable& tunable : tunables()) {
    std::cout << "int " << tunable.name << " = " << tuned.*tunable.number << ";\n";
  }
  return Exit::done;
}

}  // namespace
}  // namespace parlour::chess::match

int main(int count, char** arguments) {
  using namespace parlour::chess::match;
  TuneFlags flags;
  return run_tool(
      {.name = "chess-tune",
       .summary = "Tune the search's numbers by SPSA, and print them for tuning.hpp",
       .example = "chess-tune run.tuning --games 2000 --openings book.epd --concurrency 2",
       .flags = {{"FILE", "Where progress is kept. If it is there, the run goes on from it",
                  &flags.file, true},
                 {"--games", "In the whole run", &flags.games, false, std::pair(1, 100'000'000)},
                 {"--nodes", "For a move, on average", &flags.nodes, false,
                  std::pair(10, 100'000'000)},
                 {"--results", "Judge by who wins, playing each game with both colours",
                  &flags.results},
                 {"--openings", "A file of positions in EPD or FEN", &flags.openings},
                 {"--concurrency", "How many games to play at once", &flags.concurrency, false,
                  std::pair(1, 1024)},
                 {"--seed", "Orders the openings and the nudges", &flags.seed}},
       .run = [&] { return tune(flags); }},
      count, arguments);
}

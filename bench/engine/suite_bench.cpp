// How many positions of a test suite an engine solves.

#include <iostream>

#include "games/common/commands/command_line.hpp"
#include "games/common/commands/output.hpp"
#include "match/entrant.hpp"
#include "match/suite.hpp"

namespace {

using namespace parlour;
using namespace parlour::chess::match;

struct SuiteFlags {
  std::string file;
  std::string contestant = "engine";
  int millis = 100;
};

Exit run_suite(const SuiteFlags& flags) {
  Conditions conditions;
  conditions.allowance.move_time = Millis(flags.millis);
  const Entrant entrant = read_entrant(flags.contestant, conditions);
  const std::vector<EpdRecord> problems = load_suite(flags.file);
  const auto contestant = entrant.make();
  std::size_t tried = 0;
  std::size_t solved = 0;
  std::string missed;
  for (ProgressBar progress("Solving", problems.size()); const EpdRecord& problem : problems) {
    try {
      const bool right = solves(ask_afresh(*contestant, problem.position).move, problem);
      solved += right ? 1 : 0;
      if (!right) missed += ' ' + problem.id;
    } catch (const Forfeit& forfeit) {
      missed += ' ' + problem.id + " (" + forfeit.what() + ')';
    }
    progress.show(++tried);
  }
  std::cout << entrant.name << " solves " << solved << " of " << problems.size() << '\n';
  if (!missed.empty()) std::cout << "Missed:" << missed << '\n';
  return Exit::done;
}

}  // namespace

int main(int count, char** arguments) {
  SuiteFlags flags;
  const Command program{
      .name = "suite_bench",
      .summary = "Count the positions of a test suite in which an engine finds the right move",
      .example = "suite_bench wacnew.epd uci=stockfish",
      .flags = {{"FILE", "EPD with bm or am, or a .pgn file of solutions", &flags.file, true},
                {"CONTESTANT", "As for chess-match", &flags.contestant},
                {"--millis", "The time for each", &flags.millis, false, std::pair(1, 3'600'000)}},
      .run = [&] { return run_suite(flags); }};
  try {
    return static_cast<int>(run_command_line(program, count, arguments));
  } catch (const std::exception& error) {
    complain(error.what());
    return static_cast<int>(Exit::bad_input);
  }
}

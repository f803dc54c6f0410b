// parlour-load: plays real games at a server on this machine, and checks what it stored.
#include <iostream>

#include "base/strings.hpp"
#include "games/common/commands/command_line.hpp"
#include "games/common/commands/output.hpp"
#include "games/registry/registry.hpp"
#include "load/trial.hpp"

namespace {

using namespace parlour;
using namespace parlour::load;

struct LoadFlags {
  std::vector<std::string> ports;
  std::vector<std::string> games;
  int tables = 100;
  int every_ms = 1000;
  int seconds = 10;
  int process = 0;
  std::uint64_t seed = 1;
  bool json = false;
};

Json as_json(const Figures& figures, const Audited& audited) {
  return {{"moves", figures.moves},
          {"seconds", figures.seconds},
          {"moves_per_second", figures.moves_per_second()},
          {"seating_seconds", figures.seating_seconds},
          {"median_ms", figures.latency_ms(0.5)},
          {"p99_ms", figures.latency_ms(0.99)},
          {"worst_ms", figures.latency_ms(1)},
          {"errors", figures.errors},
          {"stuck_tables", figures.stuck_tables},
          {"memory_mb", figures.memory_mb},
          {"peak_memory_mb", figures.peak_memory_mb},
          {"checked_actions", audited.actions},
          {"faults", audited.faults}};
}

Exit run(LoadFlags flags) {
  Schedule schedule{.every = Millis(flags.every_ms),
                    .length = std::chrono::seconds(flags.seconds),
                    .server_process = flags.process};
  for (const std::string& port : flags.ports) {
    schedule.ports.push_back(parse_int(port).value_or(0));
    if (schedule.ports.back() > 0 && schedule.ports.back() <= 65535) continue;
    complain(printable(port) + " is not a port.");
    return Exit::bad_usage;
  }
  if (flags.games.empty()) {
    for (const GameKind& kind : all_games()) flags.games.emplace_back(kind.name);
  }
  Trial trial(schedule.ports.front(), flags.tables, flags.games, flags.seed);
  const Figures figures = trial.play(schedule);
  if (!flags.json) std::cout << describe(figures) << std::flush;
  const Audited audited = trial.audit(all_games(), schedule.ports.front());
  if (flags.json) {
    print_json(as_json(figures, audited));
  } else {
    std::cout << describe(audited);
  }
  return audited.faults.empty() && figures.stuck_tables == 0 ? Exit::done : Exit::bad_input;
}

}  // namespace

int main(int count, char** arguments) try {
  LoadFlags flags;
  const Command program{
      .name = "parlour-load",
      .summary = "Play real games at a server on this machine, time them, and check its records",
      .example = "parlour-load --ports 8080 --tables 5000 --every-ms 5000 --seconds 60",
      .flags = {{"--ports", "Of the servers, on loopback", &flags.ports, true},
                {"--games", "Which to play (default: all)", &flags.games},
                {"--tables", "Of two players each", &flags.tables, false, std::pair(1, 50'000)},
                {"--every-ms", "Between a table's moves; 0 is flat out", &flags.every_ms, false,
                 std::pair(0, 600'000)},
                {"--seconds", "How long to play", &flags.seconds, false, std::pair(1, 7200)},
                {"--process", "The server's id, to watch its memory", &flags.process},
                {"--seed", "For the choice of moves", &flags.seed},
                {"--json", "Print the figures as JSON", &flags.json}},
      .run = [&] { return run(flags); }};
  return static_cast<int>(run_command_line(program, count, arguments));
} catch (const std::exception& error) {
  complain(error.what());
  return static_cast<int>(Exit::bad_input);
}

#include "games/snakes/commands/commands.hpp"

#include <iostream>
#include <memory>

#include "games/common/commands/input.hpp"
#include "games/common/commands/output.hpp"
#include "games/snakes/adapter/board_file.hpp"
#include "games/snakes/adapter/odds_json.hpp"
#include "games/snakes/adapter/rules_json.hpp"
#include "games/snakes/commands/odds_report.hpp"
#include "games/snakes/rules/position.hpp"

namespace parlour::snakes {
namespace {

struct OddsFlags {
  std::string board;
  std::string finish;
  bool six_rolls_again = false;
  int players = least_players;
  bool json = false;
};

Checked<Rules> rules_asked_for(const OddsFlags& flags) {
  const auto file = flags.board.empty()
                        ? BoardFile{}
                        : read_input(flags.board, most_rules_file_bytes).and_then(read_board_file);
  if (!file) return pass_on(file);
  Json rules = write_rules(file->rules);
  if (!flags.finish.empty()) rules["finish"] = flags.finish;
  if (flags.six_rolls_again) rules["six_rolls_again"] = true;
  return read_rules(rules);
}

Exit run_odds(const OddsFlags& flags) {
  const auto rules = rules_asked_for(flags);
  if (!rules) return give_up(rules.error(), flags.json);
  const Json odds = describe_odds(*rules, flags.players);
  if (flags.json) {
    print_json(odds);
  } else {
    std::cout << odds_report(odds);
  }
  return Exit::done;
}

Command odds_command() {
  const auto flags = std::make_shared<OddsFlags>();
  return {.name = "odds",
          .summary = "Work out exactly how long a game takes, and each seat's chance",
          .example = "parlour snakes odds --finish bounce --players 4",
          .flags = {{.name = "--board",
                     .help = "A board file, or - for standard input; the classic board if left out",
                     .value = &flags->board},
                    {.name = "--finish",
                     .help = "What a roll past the last square does; exact, unless the file says",
                     .value = &flags->finish,
                     .choices = {finish_names.begin(), finish_names.end()}},
                    {"--six-rolls-again", "A six earns another roll", &flags->six_rolls_again},
                    {.name = "--players",
                     .help = "How many play",
                     .value = &flags->players,
                     .range = std::pair(1, most_players)},
                    {"--json", "Print one JSON object, at full precision", &flags->json}},
          .run = [flags] { return run_odds(*flags); }};
}

}  // namespace

Command commands() {
  const Command odds = odds_command();
  return {.name = "snakes",
          .summary = "Snakes & Ladders tools",
          .example = odds.example,
          .subcommands = {odds}};
}

}  // namespace parlour::snakes

#include <algorithm>
#include <iostream>

#include "fronts/cli/commands.hpp"
#include "games/common/commands/input.hpp"
#include "games/common/commands/output.hpp"
#include "tournament/files/trf.hpp"
#include "tournament/pairing/pairing.hpp"

namespace parlour {
namespace {

struct PairFlags {
  std::string file;
  bool json = false;
};

Checked<tournament::Round> pair_report(const tournament::Report& report) {
  const tournament::Tournament& swiss = report.tournament;
  if (!has_more_rounds(swiss)) {
    return refuse(Fault::game_over, "trf.all_played", {{"count", swiss.planned_rounds}});
  }
  return next_round(swiss).map([&](tournament::Round round) {
    if (swiss.rounds.empty() && !report.top_is_white) {
      for (tournament::Board& board : round.boards) std::ranges::reverse(board.players);
    }
    return round;
  });
}

Json pairings_json(const tournament::Report& report, const tournament::Round& round) {
  Json json = {{"ok", true},
               {"round", report.tournament.round_count() + 1},
               {"pairs", Json::array()},
               {"bye", nullptr}};
  for (const tournament::Board& board : round.boards) {
    const int first = report.numbers[board.players.front()];
    if (board.is_bye()) {
      json["bye"] = first;
    } else {
      json["pairs"].push_back({first, report.numbers[board.players.back()]});
    }
  }
  return json;
}

void print_pairings(const tournament::Report& report, const tournament::Round& round) {
  const auto print = [](const std::string& what, Json params) {
    std::cout << say({"tournament.printed." + what, std::move(params)}) << '\n';
  };
  const auto named = [&](int player) {
    return say(
        {"tournament.printed.player",
         {{"name", report.tournament.players[player].name}, {"number", report.numbers[player]}}});
  };
  print("round", {{"round", report.tournament.round_count() + 1}});
  int number = 0;
  for (const tournament::Board& board : round.boards) {
    const std::string first = named(board.players.front());
    if (board.is_bye()) {
      print("bye", {{"player", first}});
    } else {
      print("game", {{"board", ++number}, {"white", first}, {"black", named(board.players[1])}});
    }
  }
}

Exit pair_file(const PairFlags& flags) {
  const auto report =
      read_input(flags.file, tournament::longest_trf).and_then(tournament::read_trf);
  const auto round = report.and_then(pair_report);
  if (!round) return give_up(round.error(), flags.json);
  if (flags.json) {
    print_json(pairings_json(*report, *round));
  } else {
    print_pairings(*report, *round);
  }
  return Exit::done;
}

}  // namespace

Command tournament_command() {
  const auto flags = std::make_shared<PairFlags>();
  const std::string example = "parlour tournament pair club.trf";
  const Command pair{
      .name = "pair",
      .summary = "Pair the next Swiss round of a TRF file (not by FIDE's certified Dutch system)",
      .example = example,
      .flags = {{"FILE", "A TRF file, or - for standard input", &flags->file, true},
                {"--json", "Print the result as JSON", &flags->json}},
      .run = [flags] { return pair_file(*flags); }};
  return {.name = "tournament",
          .summary = "Pair a chess tournament that is kept in a file",
          .example = example,
          .subcommands = {pair}};
}

}  // namespace parlour

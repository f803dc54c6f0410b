#include <algorithm>
#include <chrono>
#include <iostream>
#include <map>
#include <memory>

#include "games/chess/adapter/options.hpp"
#include "games/chess/commands/chess_command.hpp"
#include "games/chess/notation/write_move.hpp"
#include "games/chess/rules/moves.hpp"
#include "games/common/commands/output.hpp"

namespace parlour::chess {
namespace {

/// Far past what could be counted, unless nearly every move is forced.
constexpr int deepest_perft = 64;

struct PerftFlags {
  int depth = 0;
  std::string fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
  bool chess960 = false;
  bool divide = false;
  bool json = false;
};

struct Division {
  std::map<std::string, std::uint64_t> by_move;
  std::uint64_t nodes = 0;
};

Division divide(const Position& position, int depth) {
  if (depth == 0) return {.nodes = 1};
  const Generator& generator = fastest_generator();
  const MoveList moves = legal_moves(position);
  ProgressBar progress("Counting", moves.size());
  Division division;
  for (const Move move : moves) {
    const std::uint64_t nodes = perft(position.after(move), depth - 1, generator);
    division.by_move[write_uci(position, move)] = nodes;
    division.nodes += nodes;
    progress.show(division.by_move.size());
  }
  return division;
}

Exit run_perft(const PerftFlags& flags) {
  const auto position = read_position(flags.fen, {.chess960 = flags.chess960});
  if (!position) return give_up(position.error(), flags.json);
  const auto began = std::chrono::steady_clock::now();
  const Division division = divide(*position, flags.depth);
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began;

  if (flags.json) {
    Json result = {{"nodes", division.nodes},
                   {"seconds", taken.count()},
                   {"generator", fastest_generator().name}};
    if (flags.divide) result["moves"] = division.by_move;
    print_json(result);
    return Exit::done;
  }
  if (flags.divide) {
    for (const auto& [move, nodes] : division.by_move) std::cout << move << ": " << nodes << '\n';
  }
  std::cout << division.nodes << '\n';
  return Exit::done;
}

}  // namespace

Command perft_command() {
  const auto flags = std::make_shared<PerftFlags>();
  return {.name = "perft",
          .summary = "Count the ways to play a number of half-moves from a position",
          .example = "parlour chess perft --depth 6",
          .flags = {{.name = "--depth",
                     .help = "How many half-moves",
                     .value = &flags->depth,
                     .required = true,
                     .range = std::pair(0, deepest_perft)},
                    {"--fen", "The position to count from", &flags->fen},
                    {"--chess960", "Read the FEN, and castle, as in Chess960", &flags->chess960},
                    {"--divide", "Also give the count after each first move", &flags->divide},
                    {"--json", "Print the nodes and the seconds as JSON", &flags->json}},
          .run = [flags] { return run_perft(*flags); }};
}

}  // namespace parlour::chess

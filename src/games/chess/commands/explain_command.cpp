#include <iostream>
#include <memory>

#include "games/chess/adapter/coaching.hpp"
#include "games/chess/adapter/options.hpp"
#include "games/chess/commands/chess_command.hpp"
#include "games/chess/notation/write_move.hpp"
#include "games/common/commands/output.hpp"

namespace parlour::chess {
namespace {

struct ExplainFlags {
  std::string fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
  std::string move;
  int nodes = static_cast<int>(Effort{}.nodes);
  bool chess960 = false;
  bool json = false;
};

/// "12... Nf6 13. e5"
std::string numbered_line(Position position, std::span<const Move> moves) {
  std::string text;
  for (const Move move : moves) {
    const bool is_first = text.empty();
    const bool is_white = position.turn() == Colour::white;
    if (!is_first) text += ' ';
    if (is_first || is_white)
      text += std::to_string(position.move_number()) + (is_white ? ". " : "... ");
    text += write_san(position, move);
    position.play_unchecked(move);
  }
  return text;
}

void print_explanation(const Position& position, const Explanation& explanation) {
  const auto print = [&](const Remark& remark, std::span<const Move> line) {
    std::cout << say(remark) << '\n';
    if (line.size() > 1) std::cout << "  " << numbered_line(position, line) << '\n';
  };
  const Json heading{{"move", write_san(position, explanation.line[0])},
                     {"verdict", name_of(explanation.verdict)}};
  std::cout << say(Words{"chess.coach.heading", heading}) << '\n';
  print(explanation.reason, explanation.line);
  if (!explanation.better_line.empty()) print(explanation.better, explanation.better_line);
}

Exit run_explain(const ExplainFlags& flags) {
  const auto position = read_position(flags.fen, {.chess960 = flags.chess960});
  if (!position) return give_up(position.error(), flags.json);
  const auto move = read_move_to_explain(*position, flags.move);
  if (!move) return give_up(move.error(), flags.json);
  const Explanation explanation =
      explain({*position}, *move, {.nodes = static_cast<std::uint64_t>(flags.nodes)});
  if (flags.json) {
    print_json(write_explanation(*position, explanation));
  } else {
    print_explanation(*position, explanation);
  }
  return Exit::done;
}

}  // namespace

Command explain_command() {
  const auto flags = std::make_shared<ExplainFlags>();
  return {.name = "explain",
          .summary = "Say in words what a move does, or what is wrong with it",
          .example = "parlour chess explain --fen \"6k1/5ppp/8/8/8/8/5PPP/R5K1 w\" --move Ra8",
          .flags = {{"--fen", "The position before the move", &flags->fen},
                    {.name = "--move",
                     .help = "The move, such as Nf3 or g1f3",
                     .value = &flags->move,
                     .required = true},
                    {"--chess960", "Read the FEN, and castle, as in Chess960", &flags->chess960},
                    {.name = "--nodes",
                     .help = "How many positions to search; a million take about a second",
                     .value = &flags->nodes,
                     .range = std::pair(1'000, 100'000'000)},
                    {"--json", "Print the verdict, text, line and motifs as JSON", &flags->json}},
          .run = [flags] { return run_explain(*flags); }};
}

}  // namespace parlour::chess

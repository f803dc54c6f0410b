// How right and how quick the chess coach is.

#include <fmt/core.h>

#include <algorithm>

#include "coach/claims.hpp"
#include "coach/puzzles.hpp"
#include "games/chess/coach/coach.hpp"
#include "games/chess/notation/fen.hpp"
#include "games/chess/notation/write_move.hpp"
#include "games/chess/pgn/reader.hpp"
#include "games/chess/rules/moves.hpp"
#include "games/common/commands/command_line.hpp"
#include "games/common/commands/output.hpp"
#include "match/child.hpp"
#include "match/entrant.hpp"
#include "match/files.hpp"
#include "match/suite.hpp"

namespace {

using namespace parlour;
using namespace parlour::chess;

struct CoachFlags {
  std::string file;
  std::string program = "build/parlour";
  int count = 200;
  bool show = false;
};

struct Sample {
  Position before;  ///< Before the previous move.
  Move previous;
  Move move;

  [[nodiscard]] Position position() const { return before.after(previous); }
};

/// Two moves in seven, so that both colours and many games have their share. The verdicts were
/// tuned on others.
std::vector<Sample> samples_from(const std::string& file) {
  std::vector<Sample> samples;
  int seen = 0;
  for (const pgn::Entry& entry : pgn::read_games(match::bytes_of(file))) {
    if (entry.fault) continue;
    const std::vector<Move> moves = entry.game.main_line();
    Position position = entry.game.start;
    for (std::size_t ply = 1; ply < moves.size() && !moves[ply].is_null(); ++ply) {
      const int place = ++seen % 7;
      if (place == 3 || place == 6) samples.push_back({position, moves[ply - 1], moves[ply]});
      position.play_unchecked(moves[ply - 1]);
    }
  }
  return samples;
}

Exit exit_for(bool passed) {
  return passed ? Exit::done : Exit::bad_input;
}

Exit run_motifs(const CoachFlags& flags) {
  const claims::Agreements agreements = claims::agreement_on(match::bytes_of(flags.file), 1, 2);
  fmt::print("| Theme | Puzzles | Precision | Recall | F1 |\n|---|---|---|---|---|\n");
  for (const claims::Agreement& each : agreements) {
    fmt::print("| `{}` | {} | {:.2f} | {:.2f} | {:.2f} |\n", each.theme, each.theirs,
               each.precision(), each.recall(), each.f1());
  }
  fmt::print("Mean F1: {:.3f}\n", claims::mean_f1(agreements));
  return exit_for(claims::mean_f1(agreements) >= 0.75);
}

double chances_by(match::Contestant& judge, const Position& position) {
  if (legal_moves(position).empty()) return position.in_check() ? 0 : 0.5;
  return winning_chances(match::ask_afresh(judge, position).score.value(), lichess_steepness);
}

Exit run_blunders(const CoachFlags& flags) {
  const auto judge = match::read_entrant("uci=stockfish", {.allowance = {.nodes = 200'000}}).make();
  int moves = 0;
  int blunders = 0;
  int agreed = 0;
  int with_reason = 0;
  for (ProgressBar progress("Judging", flags.count);
       const Sample& sample : samples_from(flags.file)) {
    if (blunders == flags.count) break;
    ++moves;
    const Position position = sample.position();
    const Explanation said = explain(Situation{position}, sample.move);
    if (said.verdict != Verdict::blunder) continue;
    const double lost =
        chances_by(*judge, position) - (1 - chances_by(*judge, position.after(sample.move)));
    agreed += lost >= 0.1 ? 1 : 0;
    with_reason += said.reason.phrases[0].key == "chess.coach.unsound" ? 0 : 1;
    if (lost < 0.1)
      fmt::print("Loses {:.2f}: {} {}\n", lost, write_fen(position),
                 write_san(position, sample.move));
    progress.show(++blunders);
  }
  fmt::print(
      "{} blunders in {} moves. Stockfish agrees on {}, and the coach has a reason for {}.\n",
      blunders, moves, agreed, with_reason);
  return exit_for(blunders == flags.count && agreed * 10 >= blunders * 9);
}

Exit run_claims(const CoachFlags& flags) {
  std::vector<Sample> samples = samples_from(flags.file);
  samples.resize(std::min<std::size_t>(samples.size(), flags.count));
  claims::Audit audit;
  for (const Sample& sample : samples) {
    Json answers = audit.question(sample.before, sample.previous, sample.move);
    answers["fen"] = write_fen(sample.position());
    if (flags.show) print_json(answers);
  }
  for (const std::string& untrue : audit.untrue) complain(untrue);
  fmt::print("{} moves: {} pieces named, {} outcomes claimed, {} untrue.\n", samples.size(),
             audit.pieces, audit.outcomes, audit.untrue.size());
  return exit_for(audit.untrue.empty());
}

/// From starting the program to its answer: the middle of three runs.
double millis_to_explain(const std::string& program, const Position& position, Move move) {
  using std::chrono::steady_clock;
  std::array<double, 3> times{};
  for (double& time : times) {
    const auto began = steady_clock::now();
    match::Child child({program, "chess", "explain", "--json", "--fen", write_fen(position),
                        "--move", write_uci(position, move)});
    if (!child.read_line(began + std::chrono::seconds(10)))
      throw std::runtime_error("No answer from " + program);
    time = std::chrono::duration<double, std::milli>(steady_clock::now() - began).count();
  }
  std::ranges::sort(times);
  return times[1];
}

Exit run_speed(const CoachFlags& flags) {
  std::vector<double> times;
  for (const Sample& sample : samples_from(flags.file)) {
    if (std::ssize(times) == flags.count) break;
    times.push_back(millis_to_explain(flags.program, sample.position(), sample.move));
  }
  std::ranges::sort(times);
  double slowest = times.at(times.size() - 1);
  fmt::print("{} moves: median {:.0f} ms, slowest {:.0f} ms\n", times.size(),
             times[times.size() / 2], slowest);
  for (const char* crowded : {"R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w",
                              "qqqqkqqq/qqqqqqqq/8/8/8/8/QQQQQQQQ/QQQQKQQQ w",
                              "rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR w",
                              "k1q1q1q1/pp1q1q1q/q1q1q1q1/8/8/1Q1Q1Q1Q/Q1Q1Q1PP/1Q1Q1Q1K w"}) {
    const Position position = std::get<Position>(read_fen(crowded));
    const double time = millis_to_explain(flags.program, position, legal_moves(position)[0]);
    fmt::print("{:.0f} ms: {}\n", time, crowded);
    slowest = std::max(slowest, time);
  }
  return exit_for(slowest <= 100);
}

}  // namespace

int main(int count, char** arguments) {
  CoachFlags flags;
  const Flag games{"FILE", "Games in PGN", &flags.file, true};
  const Flag how_many{"--count", "How many", &flags.count, false, std::pair(1, 1'000'000)};
  const Command program{
      .name = "coach_bench",
      .summary = "Measure the chess coach",
      .example = "coach_bench motifs lichess_a.csv",
      .subcommands = {
          {"motifs",
           "Compare motifs with lichess's themes, on the puzzles that were not tuned on",
           "coach_bench motifs lichess_a.csv",
           {{"FILE", "Puzzles in lichess's CSV", &flags.file, true}},
           [&] { return run_motifs(flags); }},
          {"blunders",
           "Ask Stockfish about the moves that are called blunders",
           "coach_bench blunders games.pgn",
           {games, how_many},
           [&] { return run_blunders(flags); }},
          {"claims",
           "Check every sentence against the board and the line",
           "coach_bench claims games.pgn --count 2000",
           {games, how_many, {"--show", "Print each answer as JSON", &flags.show}},
           [&] { return run_claims(flags); }},
          {"speed",
           "Time parlour chess explain, start-up included",
           "coach_bench speed games.pgn",
           {games, how_many, {"--program", "The program to time", &flags.program}},
           [&] { return run_speed(flags); }}}};
  try {
    return static_cast<int>(run_command_line(program, count, arguments));
  } catch (const std::exception& error) {
    complain(error.what());
    return static_cast<int>(Exit::bad_input);
  }
}

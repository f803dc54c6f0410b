// How right and how quick the chess coach is.

#include <fmt/core.h>

#include <algorithm>

#include "coach/claims.hpp"
#include "coach/endings.hpp"
#include "coach/puzzles.hpp"
#include "games/chess/coach/coach.hpp"
#include "games/chess/notation/fen.hpp"
#include "games/chess/notation/write_move.hpp"
#include "games/chess/pgn/reader.hpp"
#include "games/chess/rules/moves.hpp"
#include "games/common/commands/command_line.hpp"
#include "games/common/commands/output.hpp"
#include "match/child.hpp"
#include "match/files.hpp"
#include "referee.hpp"

namespace {

using namespace parlour;
using namespace parlour::chess;

struct CoachFlags {
  std::string file;
  std::string program = "build/parlour";
  std::string cache;
  int count = 200;
  int skip = 0;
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

Exit run_blunders(const CoachFlags& flags) {
  Referee referee(200'000, flags.cache);
  const auto chances_in = [&](const Position& position) {
    return winning_chances(referee.score_of(position), lichess_steepness);
  };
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
    const double lost = chances_in(position) - (1 - chances_in(position.after(sample.move)));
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

/// Moves of one kind, and how many of them the coach offers back.
struct Held {
  int moves = 0;
  int held = 0;

  [[nodiscard]] double percent() const { return 100.0 * held / moves; }
};

Exit run_pieces(const CoachFlags& flags) {
  Referee referee(20'000, flags.cache);
  Held losing;
  Held sound;
  int sound_seen = 0;
  for (const pgn::Entry& entry : pgn::read_games(match::bytes_of(flags.file))) {
    const int place = static_cast<int>(entry.number()) - flags.skip;
    if (entry.fault || place < 1 || place > flags.count) continue;
    Situation situation{entry.game.start};
    for (const Move move : entry.game.main_line()) {
      const Position& position = situation.position;
      const MoveKind kind = referee.kind_of(position, move);
      // Sound moves are so many that one in three will do.
      if (kind == MoveKind::loses_piece || (kind == MoveKind::sound && ++sound_seen % 3 == 0)) {
        const Explanation said = explain(situation, move);
        Held& tally = kind == MoveKind::sound ? sound : losing;
        ++tally.moves;
        tally.held += said.think_again ? 1 : 0;
        if (flags.show && said.think_again == (kind == MoveKind::sound)) {
          fmt::print("{}: {} {}, ours {} to {}, Stockfish's {} to {}, {}\n",
                     said.think_again ? "Held" : "Let through", write_fen(position),
                     write_san(position, move), said.best_score, said.score,
                     referee.score_of(position), -referee.score_of(position.after(move)),
                     said.reason.phrases[0].key);
        }
      }
      situation.play(move);
    }
  }
  fmt::print(
      "Held: {} of {} moves that lose a piece ({:.1f}%), and {} of {} sound ones ({:.1f}%).\n",
      losing.held, losing.moves, losing.percent(), sound.held, sound.moves, sound.percent());
  return exit_for(losing.percent() >= 95 && sound.percent() < 2);
}

Exit run_endings(const CoachFlags& flags) {
  std::vector<std::string> men;
  for (const char one : std::string("QRBNP")) {
    for (const char other : std::string("QRBNPqrbnp")) men.push_back({one, other});
  }
  const claims::EndingsTally tally = claims::judge_random_endings(men, flags.count);
  for (const std::string& contradiction : tally.contradictions) complain(contradiction);
  fmt::print("{} moves: {} change the result, {} only give a piece away, {} contradictions.\n",
             flags.count, tally.changed, tally.given_away, tally.contradictions.size());
  return exit_for(tally.contradictions.empty());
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
  // After a second the table says that the coach is late.
  return exit_for(slowest <= 100);
}

}  // namespace

int main(int count, char** arguments) {
  CoachFlags flags;
  const Flag games{"FILE", "Games in PGN", &flags.file, true};
  const Flag how_many{"--count", "How many", &flags.count, false, std::pair(1, 1'000'000)};
  const Flag cache{"--cache", "A file that keeps Stockfish's answers", &flags.cache};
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
           {games, how_many, cache},
           [&] { return run_blunders(flags); }},
          {"pieces",
           "Count the moves that are offered back, of those that lose a piece and of sound ones",
           "coach_bench pieces games.pgn --skip 100 --count 30",
           {games,
            how_many,
            cache,
            {"--skip", "How many games to pass over", &flags.skip, false, std::pair(0, 1'000'000)},
            {"--show", "Print each move that is misjudged", &flags.show}},
           [&] { return run_pieces(flags); }},
          {"endings",
           "Compare verdicts on random moves with four men against the exact results",
           "coach_bench endings --count 1000",
           {how_many},
           [&] { return run_endings(flags); }},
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

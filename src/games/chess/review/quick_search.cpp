// A whole game, searched from its last move to its first by one engine. Each position is then
// searched once, as the line after one move and the alternatives to the next, and with what the
// engine has learnt of how the game went on.
#include <algorithm>

#include "games/chess/coach/study.hpp"
#include "games/chess/endgames/endgames.hpp"
#include "games/chess/review/summary.hpp"
#include "games/chess/rules/draws.hpp"

namespace parlour::chess {
namespace {

// In positions searched.
constexpr std::uint64_t glance_nodes = 750;
constexpr std::uint64_t first_nodes = 3'000;
constexpr std::uint64_t second_nodes = 9'000;

/// A verdict is in doubt between these losses of chances.
constexpr double least_doubtful_loss = 0.04;
constexpr double greatest_doubtful_loss = 0.3;
constexpr double least_refuting_loss = 0.15;
constexpr double winning_anyway = 0.97;

/// The depth that is under way is finished, since half a depth is of little use.
SearchLimits about(std::uint64_t nodes) {
  return {.nodes = 3 * nodes, .soft_nodes = nodes};
}

EngineLine line_through(Move move, EngineLine reply) {
  reply.moves.insert(reply.moves.begin(), move);
  reply.score = -reply.score;
  if (is_mate(reply.score)) reply.score += reply.score > 0 ? -1 : 1;
  return reply;
}

double loss_in(const Explanation& explanation) {
  return chances_lost({explanation.best_score, explanation.score});
}

/// `reply` is the best line after the move, unless that is the game's last.
Comparison compare_quickly(const Situation& situation, Move move, const EngineLine* reply,
                           Engine& engine, const std::stop_token& stop) {
  const Position& position = situation.position;
  const std::vector<Move> rivals = coach::moves_in(position);
  coach::Study study(situation, engine, stop);
  Comparison lines = comparison_of(situation, move);
  // The tables' scores count moves in their own way, and a draw is not in the reply's score.
  const bool reply_tells = reply != nullptr && !lines.repeats &&
                           !endgames::covers(position.after(move)) &&
                           position.after(move).quiet_plies() < claim_limits.quiet_plies;
  lines.played =
      reply_tells ? line_through(move, *reply) : study.best_line(about(first_nodes), {&move, 1});

  const bool is_plain = lines.theory == Theory::listed || rivals.size() == 1 ||
                        winning_chances(lines.played.score) > winning_anyway;
  lines.best = study.best_line(about(is_plain ? glance_nodes : first_nodes), rivals);
  // The played line has seen further, and may know a refutation that this search has missed.
  if (lines.best.moves[0] == move && rivals.size() > 1 &&
      chances_lost({lines.best.score, lines.played.score}) > least_refuting_loss) {
    std::vector<Move> others = rivals;
    std::erase(others, move);
    lines.best = study.best_line(about(first_nodes), others);
  }
  if (lines.best.moves[0] == move) lines.best = lines.played;
  Explanation found = study.judge(move, lines, first_nodes / 2);
  if (found.verdict == Verdict::book) return lines;

  const auto is_doubtful = [&] {
    return loss_in(found) > least_doubtful_loss && loss_in(found) < greatest_doubtful_loss;
  };
  if (is_doubtful() && found.verdict != Verdict::blunder) {
    lines.best = study.best_line(about(second_nodes), rivals);
    if (lines.best.moves[0] != move)
      lines.played = study.best_line(about(second_nodes / 2), {&move, 1});
    found = study.judge(move, lines, first_nodes / 2);
  }
  // Nobody is told of a blunder that the coach at its full effort might excuse.
  const bool needs_coach = found.verdict == Verdict::blunder &&
                           (is_doubtful() || coach::may_be_sacrifice(position, lines));
  return needs_coach ? compare(situation, move, {.stop = stop}) : lines;
}

}  // namespace

std::vector<Evidence> search_quickly(const Line& game, const std::stop_token& stop) {
  std::vector<Situation> situations;
  Situation situation{game.start};
  for (const Move move : game.moves) {
    situations.push_back(situation);
    situation.play(move);
    if (situation.position.quiet_plies() == 0) situation.earlier.clear();
  }
  Engine engine({.hash_megabytes = 2});
  std::vector<Evidence> evidence(game.moves.size());
  const EngineLine* reply = nullptr;
  for (std::size_t ply = game.moves.size(); ply-- > 0 && !stop.stop_requested();) {
    Comparison lines = compare_quickly(situations[ply], game.moves[ply], reply, engine, stop);
    evidence[ply] = {std::move(lines.best), std::move(lines.played)};
    // Lines that are handed back from move to move would grow as long as the game.
    for (EngineLine* line : {&evidence[ply].best, &evidence[ply].played}) {
      constexpr std::size_t longest_needed = 16;
      if (!is_mate(line->score)) line->moves.resize(std::min(line->moves.size(), longest_needed));
    }
    reply = &evidence[ply].best;
  }
  return evidence;
}

}  // namespace parlour::chess

#include "games/chess/review/summary.hpp"

#include <algorithm>
#include <cmath>

#include "games/chess/rules/moves.hpp"

namespace parlour::chess {
namespace {

constexpr double loss_that_halves_accuracy = 0.05;
constexpr double decided_chances = 0.95;
constexpr std::size_t most_turning_points = 5;

Performance performance_of(Colour colour, const Line& game, std::span<const Grade> grades) {
  Performance performance;
  double marks = 0;
  int tests = 0;
  Position position = game.start;
  for (std::size_t ply = 0; ply < grades.size(); position.play_unchecked(game.moves[ply++])) {
    if (position.turn() != colour || game.moves[ply].is_null()) continue;
    const Grade& grade = grades[ply];
    ++performance.moves;
    performance.inaccuracies += grade.verdict == Verdict::inaccuracy ? 1 : 0;
    performance.mistakes += grade.verdict == Verdict::mistake ? 1 : 0;
    performance.blunders += grade.verdict == Verdict::blunder ? 1 : 0;
    const auto mark = mark_of(position, grade);
    if (!mark) continue;
    marks += *mark;
    ++tests;
  }
  if (tests > 0) performance.accuracy = marks / tests;
  return performance;
}

/// The costliest mistakes and blunders, or in a game without any the costliest inaccuracies.
std::vector<std::size_t> turning_points_in(std::span<const Grade> grades) {
  const auto by_chances = [](const Grade& grade) {
    return std::min(grade.verdict, verdict_for(grade.best, grade.played));
  };
  const bool any_mistake = std::ranges::any_of(
      grades, [](Verdict verdict) { return verdict >= Verdict::mistake; }, by_chances);
  const Verdict least = any_mistake ? Verdict::mistake : Verdict::inaccuracy;
  std::vector<std::size_t> plies;
  for (std::size_t ply = 0; ply < grades.size(); ++ply) {
    if (by_chances(grades[ply]) >= least) plies.push_back(ply);
  }
  std::ranges::sort(plies, {},
                    [&](std::size_t ply) { return std::pair(-chances_lost(grades[ply]), ply); });
  plies.resize(std::min(plies.size(), most_turning_points));
  std::ranges::sort(plies);
  return plies;
}

}  // namespace

Grade grade_of(const ReviewedMove& reviewed) {
  const Explanation& explanation = reviewed.explanation;
  return {explanation.best_score, explanation.score, explanation.verdict};
}

double chances_lost(const Grade& grade) {
  return std::max(winning_chances(grade.best) - winning_chances(grade.played), 0.0);
}

std::optional<double> mark_of(const Position& position, const Grade& grade) {
  // Theory is remembered, any move keeps a lost game lost, and most keep a won one won, so those
  // prove nothing.
  const bool is_test = grade.verdict != Verdict::book && legal_moves(position).size() > 1 &&
                       winning_chances(grade.best) > 1 - decided_chances &&
                       winning_chances(grade.played) < decided_chances;
  if (!is_test) return std::nullopt;
  return std::exp2(-chances_lost(grade) / loss_that_halves_accuracy);
}

Summary summary_of(const Line& game, std::span<const Grade> grades) {
  return {
      opening_of(game.start, game.moves),
      {performance_of(Colour::white, game, grades), performance_of(Colour::black, game, grades)},
      turning_points_in(grades)};
}

double chances_for_white(Colour mover, Score score) {
  return winning_chances(mover == Colour::white ? score : -score);
}

pgn::Evaluation evaluation_after(const ReviewedMove& reviewed) {
  const int for_white = reviewed.position.turn() == Colour::white ? 1 : -1;
  const Score score = reviewed.explanation.score;
  const auto mate = moves_to_mate(score);
  if (!mate) return {pgn::Evaluation::Unit::centipawns, for_white * score};
  return {pgn::Evaluation::Unit::moves_to_mate, for_white * (*mate > 0 ? *mate - 1 : *mate)};
}

}  // namespace parlour::chess

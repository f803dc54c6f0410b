#include "games/chess/coach/study.hpp"

#include <algorithm>
#include <cmath>

#include "games/chess/coach/safety.hpp"
#include "games/chess/coach/stalemates.hpp"
#include "games/chess/endgames/endgames.hpp"
#include "games/chess/rules/mating_move.hpp"
#include "games/chess/rules/moves.hpp"

namespace parlour::chess::coach {

std::vector<Move> moves_in(const Position& position, std::optional<Square> from) {
  std::vector<Move> moves;
  for (const Move move : legal_moves(position)) {
    if (!from || move.from() == from) moves.push_back(move);
  }
  return moves;
}

Engine engine_for(const Effort& effort) {
  return Engine({.hash_megabytes = std::clamp<std::size_t>(effort.nodes / 50'000, 1, 64)});
}

bool may_be_sacrifice(const Position& position, const Comparison& lines) {
  const Move move = lines.played.moves[0];
  return (position.is_capture(move) || position.after(move).in_check()) &&
         !is_mate(lines.played.score);
}

EngineLine Study::best_line(const SearchLimits& limits, std::span<const Move> moves) {
  EngineLine found = search(limits, moves);
  const auto refuted = refutation_of(found.moves[0]);
  if (!refuted || refuted->score >= found.score) return found;
  std::vector<Move> safe;
  std::ranges::copy_if(moves, std::back_inserter(safe),
                       [&](Move move) { return !refutation_of(move); });
  if (safe.empty()) return *refuted;
  found = search(limits, safe);
  return found.score > refuted->score ? found : *refuted;
}

Explanation Study::judge(Move move, Comparison& lines, std::uint64_t nodes) const {
  const Position& position = situation_.position;
  lines.played = lines.best.moves[0] == move
                     ? lines.best
                     : line_that_takes(lines.played, nodes).value_or(lines.played);
  // An exact score counts the moves to a capture, so giving a piece away may raise it.
  if (!endgames::covers(position) && lines.played.score > lines.best.score)
    lines.best = lines.played;
  return explain(position, lines);
}

/// A mate at once or a forced stalemate. Either may begin with what looks like a sacrifice, and
/// which a short search therefore prunes.
std::optional<EngineLine> Study::refutation_of(Move move) const {
  const Position after = situation_.position.after(move);
  if (const Move mate = mating_move(after); !mate.is_null())
    return EngineLine{{move, mate}, 2 - mate_score};
  std::vector<Move> moves = forced_stalemate(after);
  if (moves.empty()) return std::nullopt;
  moves.insert(moves.begin(), move);
  return EngineLine{moves};
}

/// In a decided game the engine's reply may leave a hanging piece alone, since taking it changes
/// nothing. A learner must still be shown it. None unless taking it comes to much the same.
std::optional<EngineLine> Study::line_that_takes(const EngineLine& line,
                                                 std::uint64_t nodes) const {
  const Position& position = situation_.position;
  const Move move = line.moves[0];
  const auto wins = [&](Move reply) { return wins_piece(position, move, reply); };
  constexpr Score mate_in_two = mate_score - 3;
  const bool is_slow_win = endgames::covers(position) && line.score > 0 && line.score < mate_in_two;
  if ((is_mate(line.score) && !is_slow_win) || (line.moves.size() > 1 && wins(line.moves[1])))
    return std::nullopt;
  const std::vector<Move> replies = moves_in(position.after(move));
  const auto reply = std::ranges::find_if(replies, wins);
  if (reply == replies.end()) return std::nullopt;
  Situation later = situation_;
  later.play(move);
  later.play(*reply);
  auto taken = best_line_in(later, {nodes, stop_});
  if (!taken || std::abs(winning_chances(taken->score) - winning_chances(line.score)) > 0.03) {
    return std::nullopt;
  }
  taken->moves.insert(taken->moves.begin(), {move, *reply});
  if (is_mate(taken->score)) taken->score -= taken->score > 0 ? 2 : -2;
  return taken;
}

/// A depth that is cut short may have only the start of a line, so the last whole one stands in for
/// it.
EngineLine Study::search(const SearchLimits& limits, std::span<const Move> candidates) {
  std::optional<EngineLine> whole;
  const Analysis found =
      engine_.search({.position = situation_.position,
                      .earlier = situation_.earlier,
                      .limits = limits,
                      .candidates = candidates,
                      .stop = stop_,
                      .on_progress = [&](const Analysis& so_far) { whole = so_far.lines[0]; },
                      .tables = TableUse::wait});
  const EngineLine& last = found.lines[0];
  return last.bound == EngineLine::Bound::exact ? last : whole.value_or(last);
}

}  // namespace parlour::chess::coach

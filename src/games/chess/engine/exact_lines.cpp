#include "games/chess/engine/exact_lines.hpp"

#include <algorithm>
#include <utility>

#include "base/sort.hpp"
#include "games/chess/engine/simple_evaluation.hpp"
#include "games/chess/rules/draws.hpp"

namespace parlour::chess {
namespace {

using endgames::RatedMove;
using endgames::Result;

/// Less one for each half-move to the next capture or pawn move.
constexpr Score table_win_score = 3'000;
constexpr std::size_t longest_table_line = 12;
/// A win that will have started the fifty moves again by this count is in no hurry.
constexpr int unhurried_plies = 40;

/// Against a bare king, with no man that could be spared, only mate ends the count.
bool counts_to_mate(const Position& position) {
  const Board& board = position.board();
  const int men = count(board.occupied());
  return judge_hunt(board) && board.pieces(Piece::pawn) == 0 &&
         (men == 3 || (men == 4 && board.straight_sliders() == 0));
}

Score score_of(const Position& position, endgames::Outcome outcome) {
  const Score most = counts_to_mate(position) ? mate_score : table_win_score;
  return static_cast<int>(outcome.result) * (most - outcome.plies);
}

std::vector<RatedMove> rate_candidates(const SearchRequest& request, const Tablebase& tables) {
  std::vector<RatedMove> rated = tables.rate_moves(request.position);
  const auto is_left_out = [&](const RatedMove& each) {
    return std::ranges::count(request.candidates, each.move) == 0;
  };
  if (!std::ranges::all_of(rated, is_left_out)) std::erase_if(rated, is_left_out);
  for (RatedMove& each : rated) {
    if (claims_after(request.position, request.earlier, each.move).repetition) each.outcome = {};
  }
  endgames::sort_best_first(request.position, rated);
  return rated;
}

/// The quickest way to a capture may be to give a spare piece away, so where there can be one the
/// search has its way. That ends at the first repetition, before the tables' line could make a
/// third.
bool may_take_its_time(const SearchRequest& request, const RatedMove& choice) {
  const Position& position = request.position;
  if (choice.outcome.result != Result::win || counts_to_mate(position)) return false;
  if (endgames::covers(position) && !judge_hunt(position.board())) return false;
  if (position.quiet_plies() + choice.outcome.plies > unhurried_plies) return false;
  const auto recent =
      request.earlier.last(std::min<std::size_t>(request.earlier.size(), position.quiet_plies()));
  std::vector<Hash> seen(recent.begin(), recent.end());
  seen.insert(seen.end(), {position.hash(), position.after(choice.move).hash()});
  std::ranges::sort(seen);
  return std::ranges::adjacent_find(seen) == seen.end();
}

/// A drawn line goes on as the search had it, while it stays drawn. Others follow the tables.
void mend_continuation(EngineLine& line, Position position, const Tablebase& tables) {
  const std::vector<Move> searched = std::exchange(line.moves, {line.moves.front()});
  while (line.moves.size() < longest_table_line || is_mate(line.score)) {
    position.play_unchecked(line.moves.back());
    const std::vector<RatedMove> rated = tables.rate_moves(position);
    auto next = rated.begin();
    if (line.score == 0) {
      if (line.moves.size() == searched.size()) return;
      next = std::ranges::find(rated, searched[line.moves.size()], &RatedMove::move);
    }
    if (next == rated.end() || (next->outcome.result == Result::draw) != (line.score == 0)) return;
    line.moves.push_back(next->move);
  }
}

}  // namespace

void make_exact(std::vector<EngineLine>& lines, const SearchRequest& request,
                const Tablebase& tables) {
  const Position& position = request.position;
  std::vector<RatedMove> rated = rate_candidates(request, tables);
  if (rated.empty()) return;
  const std::size_t wanted = lines.size();
  const Score best = score_of(position, rated.front().outcome);
  const auto has_own_mate = [&](const EngineLine& line) {
    return is_mate(line.score) && !counts_to_mate(position);
  };
  for (EngineLine& line : lines) {
    const auto entry = std::ranges::find(rated, line.moves.front(), &RatedMove::move);
    const Score exact = score_of(position, entry->outcome);
    if (!has_own_mate(line) || line.score * exact <= 0) {
      line.score = &line == lines.data() && may_take_its_time(request, *entry) ? best : exact;
    }
    line.bound = EngineLine::Bound::exact;
    rated.erase(entry);
  }
  // If the search's last choice is mated, so are the moves that it liked less.
  const EngineLine last = lines.back();
  for (const auto& [move, outcome] : rated) {
    if (outcome.result == Result::loss && has_own_mate(last) && last.score < 0) break;
    lines.push_back(
        {{move}, score_of(position, outcome), last.bound, last.depth, last.deepest_ply});
  }
  sort_greatest_first(lines, &EngineLine::score);
  lines.resize(wanted);
  for (EngineLine& line : lines) {
    line.is_from_tables = true;
    if (!has_own_mate(line)) mend_continuation(line, position, tables);
  }
}

}  // namespace parlour::chess

#include "games/chess/endgames/endgames.hpp"

#include <algorithm>
#include <tuple>

#include "base/sort.hpp"
#include "games/chess/endgames/tables.hpp"
#include "games/chess/rules/draws.hpp"
#include "games/chess/rules/moves.hpp"

namespace parlour::chess::endgames {
namespace {

Material material_of(const Position& position) {
  return {spot_of(position.board()).row, position.variant().en_passant};
}

bool is_ready(const Position& position) {
  return covers(position) && shared_tables().find_or_order(material_of(position)) != nullptr;
}

/// The tables know no rights, so such a position is judged by its moves, which soon give them up.
/// With a third man a side could keep its right for ever, but it then wins as well without it.
bool depends_on_rights(const Board& board) {
  return board.passed != 0 || std::ranges::any_of(colours, [&](Colour side) {
           return (board.castling_rooks & board.pieces(side)) != 0 &&
                  count(board.pieces(side)) == 2;
         });
}

/// A win's distance is left out.
Outcome stored_outcome(const Position& position) {
  const Spot spot = spot_of(position.board());
  return shared_tables().find({spot.row, position.variant().en_passant})->at(spot);
}

Result result_of(const Position& position) {
  if (!depends_on_rights(position.board())) return stored_outcome(position).result;
  const MoveList moves = legal_moves(position);
  Result best = moves.empty() && !position.in_check() ? Result::draw : Result::loss;
  for (const Move move : moves) best = std::max(best, opposite(result_of(position.after(move))));
  return best;
}

int plies_to_end(const Position& position, Result result);

/// `result` is that of the side which has just moved.
int plies_through(const Position& next, Result result) {
  if (result == Result::draw) return 0;
  return next.quiet_plies() == 0 ? 1 : 1 + plies_to_end(next, opposite(result));
}

int plies_to_end(const Position& position, Result result) {
  if (result != Result::win && !depends_on_rights(position.board())) {
    return stored_outcome(position).plies;
  }
  int plies = result == Result::win ? claim_limits.quiet_plies : 0;
  for (const Move move : legal_moves(position)) {
    const Position next = position.after(move);
    if (opposite(result_of(next)) != result) continue;
    const int through = plies_through(next, result);
    plies = result == Result::win ? std::min(plies, through) : std::max(plies, through);
  }
  return plies;
}

/// No table needs more than fifty moves, so only the count that is already running can run out.
/// A mate stands whatever it says, and so does a win that is one move from starting it again.
Outcome within_fifty_moves(Outcome outcome, const Position& position) {
  const bool is_at_hand = outcome.plies == (outcome.result == Result::win ? 1 : 0);
  const bool is_in_time = position.quiet_plies() + outcome.plies <= claim_limits.quiet_plies;
  return is_at_hand || is_in_time ? outcome : Outcome{};
}

}  // namespace

std::optional<Result> look_up_result(const Position& position) {
  return is_ready(position) ? std::optional(result_of(position)) : std::nullopt;
}

std::optional<Outcome> look_up(const Position& position) {
  const auto result = look_up_result(position);
  if (!result) return std::nullopt;
  if (*result == Result::draw) return Outcome{};
  return within_fifty_moves({*result, plies_to_end(position, *result)}, position);
}

std::optional<Outcome> wait_for(const Position& position, const std::stop_token& stop) {
  if (!covers(position) || shared_tables().wait_for(material_of(position), stop) == nullptr) {
    return std::nullopt;
  }
  return look_up(position);
}

std::vector<RatedMove> rate_moves(const Position& position) {
  if (!is_ready(position)) return {};
  std::vector<RatedMove> rated;
  for (const Move move : legal_moves(position)) {
    const Position next = position.after(move);
    const Result result = opposite(result_of(next));
    rated.push_back({move, within_fifty_moves({result, plies_through(next, result)}, position)});
  }
  sort_best_first(position, rated);
  return rated;
}

void sort_best_first(const Position& position, std::vector<RatedMove>& moves) {
  sort_greatest_first(moves, [&](const RatedMove& each) {
    const auto [result, plies] = each.outcome;
    return std::tuple(result, result == Result::win ? -plies : plies,
                      plies == 1 && is_checkmate(position.after(each.move)), each.move.promotion(),
                      position.victim(each.move));
  });
}

}  // namespace parlour::chess::endgames

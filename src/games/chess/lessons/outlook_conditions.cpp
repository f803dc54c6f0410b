#include "games/chess/adapter/terms.hpp"
#include "games/chess/lessons/conditions.hpp"
#include "games/chess/lessons/points.hpp"
#include "games/chess/notation/write_move.hpp"
#include "games/chess/rules/moves.hpp"

namespace parlour::chess {
namespace {

using lessons::Attempt;
using lessons::Finding;
using lessons::Miss;

/// A sentence that may name the other side's reply, which is also shown.
Miss answered_by(const Position& position, Move reply, const std::string& key,
                 Json params = Json::object()) {
  params["colour"] = name_of(position.turn());
  params["piece"] = name_of(reply.piece());
  params["to"] = name_of(reply.to());
  return {{key, std::move(params)}, {write_uci(position, reply)}};
}

Miss loss_by(const Attempt& attempt, const Position& after, Move reply) {
  if (is_checkmate(after.after(reply))) return answered_by(after, reply, "chess.miss.mated");
  const auto lost = after.victim(reply);
  if (!lost) return answered_by(after, reply, "chess.miss.loses_later");
  Json params = {{"lost", name_of(*lost)}, {"lost_points", points_of(*lost)}};
  const Json* taken = lessons::find_effect(attempt.steps.back(), "captured");
  if (taken == nullptr) return answered_by(after, reply, "chess.miss.loses", params);
  params["taken"] = taken->at("piece");
  params["taken_points"] = -points_ahead(after) - points_ahead(position_of(attempt.before));
  return answered_by(after, reply, "chess.miss.bad_trade", params);
}

/// At least so many points since the task began. With 0, the move loses nothing.
Finding gains_points(const Attempt& attempt, const Json& wanted) {
  if (const auto result = evident_result(attempt.after)) {
    return result->winners.empty() ? Miss{result->why} : Finding();
  }
  const Position after = position_of(attempt.after);
  const Reckoning reply = reckon_points(after);
  const int gain = -reply.points - points_ahead(position_of(attempt.start));
  if (gain >= wanted.get<int>()) return std::nullopt;
  // A reply that only escapes with what it took earlier wins nothing more.
  const bool costs = reply.points > points_ahead(after) || after.is_capture(reply.move);
  if (gain < 0 && costs) return loss_by(attempt, after, reply.move);
  if (const auto lost = after.victim(reply.move); lost && gain == 0) {
    return answered_by(after, reply.move, "chess.miss.even", {{"lost", name_of(*lost)}});
  }
  const Json params = {{"points", std::max(gain, 0)}, {"colour", name_of(after.turn())}};
  return Miss{{"chess.miss.gains", params}};
}

/// Mate can still be forced in the moves that are left.
Finding keeps_mate(const Attempt& attempt, const Json& /*wanted*/) {
  if (attempt.after.result() || attempt.moves_left == 0) return std::nullopt;
  const EngineLine line = best_line(attempt.after);
  const auto mate = moves_to_mate(line.score);
  if (mate && *mate < 0 && -*mate <= attempt.moves_left) return std::nullopt;
  return answered_by(position_of(attempt.after), line.moves.front(), "chess.miss.keeps_mate",
                     {{"count", attempt.moves_left}});
}

}  // namespace

std::vector<lessons::Condition> outlook_conditions() {
  return {{"gains", gains_points}, {"keeps_mate", keeps_mate}};
}

}  // namespace parlour::chess

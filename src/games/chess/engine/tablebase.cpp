#include "games/chess/engine/tablebase.hpp"

namespace parlour::chess {

TableUse table_use_for(const SearchLimits& limits) {
  if (limits.mate) return TableUse::none;
  if (!limits.depth && !limits.nodes && !limits.soft_nodes) return TableUse::if_ready;
  return limits.move_time || limits.clock ? TableUse::none : TableUse::wait;
}

SearchTables::SearchTables(const SearchRequest& request) : request_(request), use_(request.tables) {
  if (use_ != TableUse::wait) return;
  // From further off, a search could wander into every table that there is.
  if (count(request.position.board().occupied()) > endgames::most_men + 1) use_ = TableUse::none;
  std::ignore = endgames::wait_for(request.position, request.stop);
}

std::optional<endgames::Result> SearchTables::result_of(const Position& position) const {
  if (use_ == TableUse::wait) {
    if (const auto outcome = endgames::wait_for(position, request_.stop)) return outcome->result;
  } else if (use_ == TableUse::if_ready) {
    if (const auto result = endgames::look_up_result(position)) return result;
  }
  return request_.tablebase != nullptr ? request_.tablebase->result_of(position) : std::nullopt;
}

std::vector<endgames::RatedMove> SearchTables::rate_moves(const Position& position) const {
  std::vector<endgames::RatedMove> rated;
  if (use_ != TableUse::none) rated = endgames::rate_moves(position);
  if (!rated.empty() || request_.tablebase == nullptr) return rated;
  return request_.tablebase->rate_moves(position);
}

}  // namespace parlour::chess

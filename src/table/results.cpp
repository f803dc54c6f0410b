#include "table/results.hpp"

#include "games/common/referee.hpp"

namespace parlour {

Result broken_off(const TableState& state) {
  const auto limit = state.limit_reached();
  if (!limit) return {.reason = "ended", .why = {"table.ended"}};
  return {.reason = "too_long", .why = {"table.too_long", {{"limit", *limit}}}};
}

Result as_recorded(std::vector<int> winners) {
  return {.winners = std::move(winners), .reason = "recorded", .why = {"table.recorded"}};
}

Json write_result(const Result& result, const Game& game) {
  Json written = describe(result, game);
  written["seats"] = result.winners;
  return written;
}

bool is_decided(const Json& result) {
  return result.is_object() && result.at("reason") != "ended" && result.at("reason") != "too_long";
}

}  // namespace parlour

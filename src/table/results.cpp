#include "table/results.hpp"

namespace parlour {

bool TableResult::is_decided_by(std::string_view reason) {
  return reason != "ended" && reason != "too_long";
}

TableResult table_result(const Result& result, const Game& game) {
  TableResult written{.seats = result.winners, .reason = result.reason, .why = result.why};
  for (const int seat : result.winners) written.winners.push_back(game.setup().sides.at(seat));
  for (const int seat : result.places) written.places.push_back(game.setup().sides.at(seat));
  return written;
}

JsonObject json_of(const TableResult& result) {
  JsonObject written;
  if (!result.places.empty()) written.add("places", result.places);
  written.add("reason", result.reason).add("seats", result.seats);
  written.add("why", result.why).add("winners", result.winners);
  return written;
}

Result broken_off(std::optional<std::size_t> limit) {
  if (!limit) return {.reason = "ended", .why = {"table.ended"}};
  return {.reason = "too_long", .why = {"table.too_long", {{"limit", *limit}}}};
}

Result as_recorded(std::vector<int> winners) {
  return {.winners = std::move(winners), .reason = "recorded", .why = {"table.recorded"}};
}

}  // namespace parlour

#include "host/archive/card.hpp"

#include "base/platform_text.hpp"
#include "base/strings.hpp"
#include "table/schedule.hpp"
#include "table/view.hpp"

namespace parlour {
namespace {

std::string stored_card(const TableState& state) {
  const Turn turn = state.turn();
  JsonList seats;
  for (int seat = 0; seat < state.seat_count(); ++seat) {
    const Seat& sitter = state.terms.seats[seat];
    seats.add(seat_identity(state, seat)
                  .add("stand_in", sitter.kind == SeatKind::human ? sitter.level : std::nullopt));
  }
  return JsonObject()
      .add("game", state.terms.kind->name)
      .add("imported", state.imported)
      .add("next", state.imported ? std::nullopt : state.next)
      .add("phase", state.phase)
      .add("position", state.game->position_text())
      .add("result", state.result)
      .add("rules", state.rules)
      .add("seat", turn.awaiting == Awaiting::nothing ? std::nullopt : std::optional(turn.seat))
      .add("seats", seats)
      .text();
}

}  // namespace

std::string name_key(std::string_view name) {
  std::string key;
  const std::string folded = case_folded(name);
  for (const std::string_view word : split_on_spaces(folded)) {
    key.append(key.empty() ? "" : " ").append(word);
  }
  // Phones type the curly apostrophe, and keyboards the straight one.
  constexpr std::string_view curly = "’";
  for (auto at = key.find(curly); at != std::string::npos; at = key.find(curly, at)) {
    key.replace(at, curly.size(), "'");
  }
  return key;
}

Summary summary_of(const TableState& state) {
  Summary summary;
  summary.game = state.terms.kind->name;
  summary.latest = state.latest;
  summary.deadline = next_deadline(state);
  summary.card = stored_card(state);
  if (state.imported) {
    // It has no room code here, or it could turn guests away from the table that has.
    summary.standing = Standing::imported;
  } else {
    summary.code = state.code;
    summary.standing = state.phase == Phase::over ? Standing::finished : Standing::in_play;
  }
  for (const Seat& seat : state.terms.seats) {
    if (seat.kind == SeatKind::human && !seat.name.empty())
      summary.names.insert(name_key(seat.name));
  }
  return summary;
}

Append append_for(const Table& table, int stored) {
  const TableState& state = table.state();
  Append append;
  append.table = state.id;
  append.after = stored;
  append.events = {state.log.begin() + stored, state.log.end()};
  append.secrets = Json(table.secrets()).dump();
  append.summary = summary_of(state);
  return append;
}

Json card_of(const Listed& listed) {
  Json card = Json::parse(listed.card, nullptr, false);
  if (!card.is_object()) card = Json::object();
  card["id"] = listed.id;
  card["latest"] = epoch_millis(listed.latest);
  return card;
}

}  // namespace parlour

#include "host/archive/card.hpp"

#include "base/platform_text.hpp"
#include "base/strings.hpp"
#include "host/archive/shared_game.hpp"
#include "table/results.hpp"
#include "table/schedule.hpp"
#include "table/view.hpp"

namespace parlour {
namespace {

std::string stored_card(const TableState& state) {
  JsonList seats;
  for (int seat = 0; seat < state.seat_count(); ++seat) {
    const Seat& sitter = state.terms.seats[seat];
    seats.add(seat_identity(state, seat)
                  .add("stand_in", sitter.kind == SeatKind::human ? sitter.level : std::nullopt));
  }
  JsonObject card;
  if (state.offer && state.phase == Phase::over) card.add("offer", offer_view(state));
  return card.add("game", state.terms.kind->name)
      .add("imported", state.imported)
      .add("next", state.imported ? std::nullopt : state.next)
      .add("phase", state.phase)
      .add("result", state.result)
      .add("rules", state.rules)
      .add("seats", seats)
      .text();
}

/// The parts of a summary that every move changes.
Summary moving_summary(const TableState& state) {
  const Turn turn = state.turn();
  std::optional<int> seat;
  if (turn.awaiting != Awaiting::nothing) seat = turn.seat;
  return {.latest = state.latest,
          .deadline = next_deadline(state),
          .position =
              JsonObject().add("position", state.game->position_text()).add("seat", seat).text()};
}

/// Whether the game was under way after `stored` events, and has only been played on since.
bool has_only_moved(const TableState& state, int stored) {
  return state.phase == Phase::playing && state.last_table_change <= stored &&
         !state.steps.empty() && state.steps.front().event <= stored;
}

void read_card(const Json& json, Card& card) {
  for (const Json& seat : json.at("seats")) {
    const Json& side = seat.at("side");
    const auto kind = std::ranges::find(seat_kind_names, seat.at("kind").get<std::string>());
    card.seats.push_back({static_cast<SeatKind>(kind - seat_kind_names.begin()), seat.at("name"),
                          side.is_string() ? side.get<std::string>() : ""});
  }
  if (const Json& seat = json.at("seat"); !seat.is_null()) card.seat = seat.get<int>();
  const Json& result = json.at("result");
  card.is_seating = json.at("phase") == "seating" && !json.at("imported").get<bool>();
  card.over = !result.is_null();
  if (card.over && TableResult::is_decided_by(result.at("reason").get<std::string>()))
    card.winners = result.at("seats").get<std::vector<int>>();
  card.standing = json.at("imported") ? Standing::imported
                  : card.over         ? Standing::finished
                                      : Standing::in_play;
  card.game = json.at("game");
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
  Summary summary = moving_summary(state);
  summary.game = state.terms.kind->name;
  summary.begun =
      state.was_played || state.imported || (state.result && state.result->is_decided());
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
  if (!has_only_moved(state, stored)) return append_for(state, table.secrets(), stored);
  return {.table = state.id,
          .after = stored,
          .events = {state.log.begin() + stored, state.log.end()},
          .summary = moving_summary(state),
          .moves_only = true};
}

Append append_for(const TableState& state, const TableSecrets& secrets, int stored) {
  Append append{.table = state.id,
                .after = stored,
                .events = {state.log.begin() + stored, state.log.end()},
                .secrets = Json(secrets).dump(),
                .summary = summary_of(state)};
  if (secrets.has_no_code) append.summary.code.clear();
  append.puts = shared_game_puts(state, secrets, append.summary);
  return append;
}

Card card_of(const Listed& listed) {
  Card card{listed.id, listed.latest};
  card.json =
      Json{{"id", printable(listed.id, 64)}, {"latest", epoch_millis(listed.latest)}}.dump();
  if (listed.card.empty()) return card;
  card.json = joined_objects(joined_objects(std::move(card.json), listed.card), listed.position);
  read_card(Json::parse(card.json), card);
  return card;
}

std::string joined_objects(std::string first, std::string_view second) {
  first.back() = ',';
  return std::move(first.append(second.substr(1)));
}

}  // namespace parlour

#include "table/view.hpp"

#include "games/common/referee.hpp"
#include "table/etiquette.hpp"
#include "table/results.hpp"

namespace parlour {
namespace {

Json seat_identity(const TableState& state, int number) {
  const Seat& seat = state.terms.seats[number];
  // Made for every move, and a list in braces takes several times as long.
  Json identity;
  identity["kind"] = seat_kind_names[static_cast<int>(seat.kind)];
  identity["name"] = seat.name;
  identity["side"] = state.terms.setup.sides[number];
  identity["level"] = seat.kind == SeatKind::computer ? or_null(seat.level) : Json();
  return identity;
}

Json seats_view(const TableState& state, const Score& score) {
  Json seats = Json::array();
  for (int number = 0; number < state.seat_count(); ++number) {
    const Seat& seat = state.terms.seats[number];
    Json view = seat_identity(state, number);
    view["stand_in"] = seat.kind == SeatKind::human ? or_null(seat.level) : Json();
    view["retired"] = state.has_retired(number);
    view["wins"] = score.wins[number];
    view["may"] = open_actions(state, number);
    Json& greeted = view["greeted"] = Json::array();
    for (const auto& [by, greeting] : state.greetings) {
      if (by == number) greeted.push_back(greeting_names[static_cast<int>(greeting)]);
    }
    seats.push_back(std::move(view));
  }
  return seats;
}

Json starter_rolls_view(const TableState& state) {
  Json rolls = Json::array();
  for (const StarterRoll& roll : state.starter_rolls) {
    rolls.push_back({{"seat", roll.seat}, {"dice", roll.dice}});
  }
  return rolls;
}

Json clock_view(const TableState& state) {
  if (!state.clocks) return nullptr;
  const Clocks& clocks = *state.clocks;
  return {{"controls", write_controls(clocks.controls())},
          {"left_ms", write_times(clocks.left_at(clocks.since()))},
          {"running", or_null(clocks.running())},
          {"since", epoch_millis(clocks.since())},
          {"delay_ms", clocks.delay_left().count()},
          {"paused", state.paused || state.imported}};
}

Json offer_view(const TableState& state) {
  if (!state.offer) return nullptr;
  return {{"what", offer_names[static_cast<int>(state.offer->what)]},
          {"seat", state.offer->seat},
          {"since", epoch_millis(state.offer->made)},
          {"waiting", state.offer->waiting}};
}

/// The game's own view, overruled where the table knows better: before it begins, and once over.
Json game_view(const TableState& state) {
  Json view = describe_play(*state.game);
  const Turn turn = state.turn();
  const bool awaited = turn.awaiting != Awaiting::nothing;
  view["seat"] = awaited ? Json(turn.seat) : Json();
  view["result"] = state.result;
  if (state.phase != Phase::playing) {
    view["turn"] = awaited ? state.terms.setup.sides[turn.seat] : Json();
    view["awaiting"] = awaited ? "roll" : "nothing";
    view["legal"] = Json::array();
  }
  return view;
}

}  // namespace

Score series_score(const TableState& state) {
  Score score{.draws = state.terms.draws};
  for (const Seat& seat : state.terms.seats) score.wins.push_back(seat.wins);
  if (!is_decided(state.result)) return score;
  const Json& winners = state.result.at("seats");
  for (const Json& seat : winners) ++score.wins.at(seat.get<std::size_t>());
  if (winners.empty()) ++score.draws;
  return score;
}

Json lasting_view(const TableState& state) {
  const Terms& terms = state.terms;
  Json view;
  view["ok"] = true;
  view["id"] = state.id;
  view["code"] = state.code;
  view["game"] = terms.kind->name;
  view["rules"] = state.game->setup().rules;
  view["start"] = state.game->setup().start;
  view["real_dice"] = terms.real_dice;
  view["turn_ms"] = terms.turn_limit ? Json(terms.turn_limit->count()) : Json();
  view["pace_ms"] = terms.pace.count();
  view["phase"] = phase_names[static_cast<int>(state.phase)];
  view["imported"] = state.imported;
  view["paused"] = state.paused;
  view["coach"] = state.coached;
  view["draws"] = series_score(state).draws;
  view["starter_rolls"] = starter_rolls_view(state);
  Json& awaited = view["seeds_awaited"] = Json::array();
  for (const auto& hash : state.dice.unrevealed) awaited.push_back(hash.first);
  // An imported game has left its series behind.
  view["previous"] = state.imported ? Json() : or_null(terms.previous);
  view["next"] = state.imported ? Json() : or_null(state.next);
  return view;
}

Json moving_view(const TableState& state) {
  Json view = game_view(state);
  view["version"] = state.version();
  view["turn_since"] = epoch_millis(state.turn_since);
  view["counting"] = or_null(state.counting);
  view["dice_count"] = state.turn().dice;
  view["seats"] = seats_view(state, series_score(state));
  view["clock"] = clock_view(state);
  view["offer"] = offer_view(state);
  return view;
}

Json whole_view(const TableState& state) {
  Json view = moving_view(state);
  view.update(lasting_view(state));
  view.update(state.game->history());
  Json& played = view["played"] = Json::array();
  for (const StandingStep& step : state.steps) {
    if (const auto listed = step.listed()) played.push_back(*listed);
  }
  return view;
}

Json seat_identities(const TableState& state) {
  Json seats = Json::array();
  for (int seat = 0; seat < state.seat_count(); ++seat) seats.push_back(seat_identity(state, seat));
  return seats;
}

Json record_summary(const TableState& state) {
  Json actions = Json::array();
  Json real_rolls = Json::array();
  for (const StandingStep& step : state.steps) {
    if (step.real_dice) real_rolls.push_back(actions.size());
    actions.push_back(step.action);
  }
  return {{"format", record_format},
          {"format_version", log_format_version},
          {"id", state.id},
          {"game", state.terms.kind->name},
          {"rules", state.terms.setup.rules},
          {"rules_revision", state.rules_revision},
          {"start", state.terms.setup.start},
          {"seats", seat_identities(state)},
          {"starter_rolls", starter_rolls_view(state)},
          {"actions", std::move(actions)},
          {"real_rolls", std::move(real_rolls)},
          {"result", state.result},
          {"version", state.version()}};
}

std::string record_text(const TableState& state) {
  return with_events(record_summary(state).dump(), state, 0);
}

std::string with_events(std::string object, const TableState& state, int after) {
  std::string text = std::move(object);
  text.back() = ',';
  text += R"("events":[)";
  for (int index = after; index < state.version(); ++index) {
    if (index > after) text += ',';
    text += state.log[index];
  }
  return text += "]}";
}

}  // namespace parlour

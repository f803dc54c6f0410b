#include "table/view.hpp"

#include "games/common/referee.hpp"
#include "table/etiquette.hpp"

namespace parlour {
namespace {

JsonList seats_view(const TableState& state) {
  const Score score = series_score(state);
  JsonList seats;
  for (int number = 0; number < state.seat_count(); ++number) {
    const Seat& seat = state.terms.seats[number];
    JsonList greeted;
    for (const auto& [by, greeting] : state.greetings) {
      if (by == number) greeted.add(greeting);
    }
    seats.add(seat_identity(state, number)
                  .add("stand_in", seat.kind == SeatKind::human ? seat.level : std::nullopt)
                  .add("retired", state.has_retired(number))
                  .add("wins", score.wins[number])
                  .add("may", open_actions(state, number))
                  .add("greeted", greeted));
  }
  return seats;
}

JsonList starter_rolls_view(const TableState& state) {
  JsonList rolls;
  for (const StarterRoll& roll : state.starter_rolls) {
    rolls.add(JsonObject().add("dice", roll.dice).add("seat", roll.seat));
  }
  return rolls;
}

std::optional<JsonObject> clock_view(const TableState& state) {
  if (!state.clocks) return std::nullopt;
  const Clocks& clocks = *state.clocks;
  return JsonObject()
      .add("controls", clocks.controls())
      .add("delay_ms", clocks.delay_left())
      .add("left_ms", clocks.left_at(clocks.since()))
      .add("paused", state.paused || state.imported)
      .add("running", clocks.running())
      .add("since", clocks.since());
}

JsonObject lasting_view(const TableState& state) {
  const Terms& terms = state.terms;
  JsonList awaited;
  for (const auto& hash : state.dice.unrevealed) awaited.add(hash.first);
  return JsonObject()
      .add("ok", true)
      .add("id", state.id)
      .add("code", state.code)
      .add("game", terms.kind->name)
      .add("rules", state.rules)
      .add("start", state.game->setup().start)
      .add("real_dice", terms.real_dice)
      .add("dice_count", state.turn().dice)
      .add("turn_ms", terms.turn_limit)
      .add("pace_ms", terms.pace)
      .add("phase", state.phase)
      .add("imported", state.imported)
      .add("paused", state.paused)
      .add("coach", state.coached)
      .add("result", state.result)
      .add("draws", series_score(state).draws)
      .add("starter_rolls", starter_rolls_view(state))
      .add("seeds_awaited", awaited)
      // An imported game has left its series behind.
      .add("previous", state.imported ? std::nullopt : terms.previous)
      .add("next", state.imported ? std::nullopt : state.next);
}

JsonObject moving_view(const TableState& state) {
  JsonObject view = describe_play(*state.game);
  const Turn turn = state.turn();
  const bool awaited = turn.awaiting != Awaiting::nothing;
  // Before the game begins, and once it is over, the table knows better than the game.
  if (state.phase != Phase::playing) {
    view.add("turn", awaited ? state.terms.setup.sides[turn.seat] : Json());
    view.add("awaiting", turn.awaiting).add("legal", JsonList());
  }
  view.add("seat", awaited ? std::optional(turn.seat) : std::nullopt)
      .add("seats", seats_view(state))
      .add("turn_since", state.turn_since)
      .add("version", state.version())
      .add("counting", state.counting)
      .add("clock", clock_view(state))
      .add("offer", offer_view(state));
  return view;
}

JsonList identities_of(const TableState& state) {
  JsonList seats;
  for (int seat = 0; seat < state.seat_count(); ++seat) seats.add(seat_identity(state, seat));
  return seats;
}

}  // namespace

std::optional<JsonObject> offer_view(const TableState& state) {
  if (!state.offer) return std::nullopt;
  return JsonObject()
      .add("seat", state.offer->seat)
      .add("since", state.offer->made)
      .add("waiting", state.offer->waiting)
      .add("what", state.offer->what);
}

Score series_score(const TableState& state) {
  Score score{.draws = state.terms.draws};
  for (const Seat& seat : state.terms.seats) score.wins.push_back(seat.wins);
  if (!state.is_decided()) return score;
  for (const int seat : state.result->seats) ++score.wins.at(seat);
  if (state.result->seats.empty()) ++score.draws;
  return score;
}

JsonObject state_fields(const TableState& state) {
  JsonObject view = moving_view(state);
  view.add_all(lasting_view(state));
  const Json history = state.game->history();
  for (const auto& [name, list] : history.get_ref<const Json::object_t&>()) view.add(name, list);
  JsonList played;
  for (const StandingStep& step : state.steps) {
    if (const auto listed = step.listed()) played.add(*listed);
  }
  view.add("played", played);
  return view;
}

std::string StateText::update(const TableState& state) {
  JsonObject changes;
  const auto renew = [&](JsonObject& kept, JsonObject now) {
    changes.add_changes(kept, now);
    kept = std::move(now);
  };
  if (version_ < state.last_table_change) renew(lasting_, lasting_view(state));
  if (version_ < state.version()) renew(moving_, moving_view(state));
  version_ = state.version();
  return changes.text();
}

std::string StateText::whole() const {
  JsonObject both = moving_;
  both.add_all(lasting_);
  return both.text();
}

JsonObject seat_identity(const TableState& state, int seat) {
  const Seat& sitter = state.terms.seats[seat];
  JsonObject identity;
  // Left out when there is none, as in the records from before faces.
  if (!sitter.face.empty()) identity.add("face", sitter.face);
  return std::move(identity)
      .add("kind", sitter.kind)
      .add("level", sitter.kind == SeatKind::computer ? sitter.level : std::nullopt)
      .add("name", sitter.name)
      .add("side", state.terms.setup.sides[seat]);
}

Json seat_identities(const TableState& state) {
  return identities_of(state).done().tree();
}

JsonObject record_summary(const TableState& state) {
  JsonList actions;
  JsonList real_rolls;
  for (std::size_t index = 0; index < state.steps.size(); ++index) {
    if (state.steps[index].real_dice) real_rolls.add(index);
    actions.add(state.steps[index].action);
  }
  return JsonObject()
      .add("format", record_format)
      .add("format_version", log_format_version)
      .add("id", state.id)
      .add("game", state.terms.kind->name)
      .add("rules", state.rules)
      .add("rules_revision", state.terms.setup.rules_revision)
      .add("start", state.terms.setup.start)
      .add("seats", identities_of(state))
      .add("starter_rolls", starter_rolls_view(state))
      .add("actions", actions)
      .add("real_rolls", real_rolls)
      .add("result", state.result)
      .add("version", state.version());
}

std::string record_text(const TableState& state) {
  return with_events(record_summary(state).text(), state, 0);
}

std::string with_events(std::string object, const TableState& state, int after) {
  std::string text = std::move(object);
  text.back() = ',';
  text += R"("events":[)";
  for (int index = after; index < state.version(); ++index) {
    if (index > after) text += ',';
    text += state.log[index];
  }
  text += "]}";
  return text;
}

}  // namespace parlour

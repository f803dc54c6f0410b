// The game itself at a table: its beginning, moves, rulings, takebacks and end.
#include "games/common/actions.hpp"
#include "table/results.hpp"
#include "table/stored.hpp"
#include "table/table.hpp"

namespace parlour {

bool Table::settle_phase() {
  const Terms& terms = state_.terms;
  if (state_.phase == Phase::seating &&
      std::ranges::count(terms.seats, SeatKind::open, &Seat::kind) == 0) {
    begin();
    return true;
  }
  if (state_.phase == Phase::starter &&
      starter_contest(state_.seat_count(), state_.starter_rolls).settled) {
    begin();
    return true;
  }
  if (state_.phase == Phase::seating || state_.phase == Phase::over) return false;
  if (const auto result = state_.game->result()) {
    end_with(*result);
  } else if (state_.limit_reached()) {
    end_with(broken_off(state_));
  }
  return state_.phase == Phase::over;
}

void Table::begin() {
  Setup setup = state_.terms.setup;
  if (state_.phase == Phase::starter) setup.starter = state_.turn().seat;
  const auto game = trust(state_.terms.kind->open(setup));
  emit("began", {{"seat", game->turn().seat},
                 {"start", game->setup().start},
                 {"position", game->position()}});
}

// The step is tried on a copy, and reaches the table's own game only through its event: the same
// way as when the log is read again.
Checked<void> Table::grant(const Actor& actor, const ask::Move& move) {
  return play_move(*state_.game->clone(), move.action).map([&](const Step& step) {
    log_step(actor, step);
  });
}

Checked<void> Table::grant(const Actor& actor, const ask::Resign&) {
  return log_ruling(actor, {Ruling::Kind::resignation, *actor.seat});
}

Checked<void> Table::grant(const Actor& /*actor*/, const ask::End&) {
  end_with(broken_off(state_));
  return {};
}

Checked<void> Table::log_ruling(const Actor& actor, Ruling ruling) {
  return play_ruling(*state_.terms.kind, *state_.game->clone(), ruling).map([&](const Step& step) {
    log_step(actor, step);
  });
}

void Table::log_step(const Actor& actor, const Step& step, Json fields) {
  fields["seat"] = *actor.seat;
  fields["by"] = by_names[static_cast<int>(actor.by)];
  fields["kind"] = step_kind_names[static_cast<int>(step.kind)];
  fields["action"] = step.action;
  fields["effects"] = step.effects;
  fields["position"] = step.position;
  if (state_.clocks && step.kind == Step::Kind::move) {
    fields["left_ms"] = write_times(state_.clocks->left_after_move(now_));
  }
  emit("played", std::move(fields));
}

void Table::take_back(int seat, std::size_t count) {
  const std::size_t kept = state_.steps.size() - count;
  Json fields = {
      {"seat", seat}, {"steps", count}, {"position", state_.game_after(kept)->position()}};
  if (state_.clocks) fields["left_ms"] = write_times(state_.steps[kept].left_before);
  emit("taken_back", std::move(fields));
}

void Table::end_as_recorded(std::vector<int> winners) {
  end_with(as_recorded(std::move(winners)));
}

void Table::end_with(const Result& result) {
  emit("ended", {{"result", write_result(result, *state_.game)}});
}

}  // namespace parlour

// The game itself at a table: its beginning, moves, rulings, takebacks and end.
#include "games/common/actions.hpp"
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
  } else if (const auto limit = state_.limit_reached()) {
    end_with(broken_off(limit));
  }
  return state_.phase == Phase::over;
}

void Table::begin() {
  Setup setup = state_.terms.setup;
  if (state_.phase == Phase::starter) setup.starter = state_.turn().seat;
  const auto game = trust(state_.terms.kind->open(setup));
  emit(event::Began{game->turn().seat, game->setup().start, game->position_text()});
}

Checked<void> Table::grant(const Actor& actor, const ask::Move& move) {
  return play_move(*state_.game, move.action).map([&](Step&& step) {
    log_step(actor, std::move(step));
  });
}

Checked<void> Table::grant(const Actor& actor, const ask::Resign&) {
  return log_ruling(actor, {Ruling::Kind::resignation, *actor.seat});
}

Checked<void> Table::grant(const Actor& /*actor*/, const ask::End&) {
  end_with(broken_off(state_.limit_reached()));
  return {};
}

Checked<void> Table::log_ruling(const Actor& actor, Ruling ruling) {
  return play_ruling(*state_.terms.kind, *state_.game, ruling).map([&](Step&& step) {
    log_step(actor, std::move(step));
  });
}

void Table::log_step(const Actor& actor, Step step, event::Played played) {
  played.seat = *actor.seat;
  played.by = actor.by;
  if (state_.clocks && step.kind == Step::Kind::move) {
    played.left = state_.clocks->left_after_move(now_);
  }
  played.step = std::move(step);
  emit(std::move(played));
}

void Table::take_back(int seat, std::size_t count) {
  const std::size_t kept = state_.steps.size() - count;
  emit(event::TakenBack{seat, static_cast<int>(count), state_.game_after(kept)->position_text(),
                        state_.steps[kept].left_before});
}

void Table::end_as_recorded(std::vector<int> winners) {
  end_with(as_recorded(std::move(winners)));
}

void Table::end_with(const Result& result) {
  emit(event::Ended{table_result(result, *state_.game)});
}

}  // namespace parlour

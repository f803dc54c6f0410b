// What a room does unasked: it wakes for deadlines, and has the computer play.
#include "server/log.hpp"
#include "server/room.hpp"

namespace parlour {
namespace {

constexpr Millis rest_after_failure = std::chrono::seconds(1);
/// What a slow level is given when every thread for long searches is taken. To wait for one could
/// cost it the game on time.
constexpr Millis hurried_thought{10};

}  // namespace

void Room::plan() {
  const TableState& state = table_->state();
  const auto errand = next_errand(state);
  const bool due = errand && errand->due <= house_.loop.now();
  if (thought_ &&
      (!due || thought_->play_version != state.play_version || thought_->by != errand->actor.by)) {
    thought_->stop.request_stop();
    thought_.reset();
  }
  if (due && !thought_) run_errand(*errand);
  alarm_.reset();
  if (const auto next = due ? next_lapse(state) : next_deadline(state)) wake_at(*next);
}

void Room::wake_at(Moment moment) {
  alarm_ = house_.loop.at(moment, [this] { read([](const auto&) {}); });
}

void Room::run_errand(const Errand& errand) {
  const TableState& state = table_->state();
  thought_ = Thought{state.play_version, errand.actor.by};
  std::stop_source stop = thought_->stop;
  const auto hand_in = [room = weak_from_this(), errand, stop, &loop = house_.loop](Ask ask) {
    loop.post([room, errand, stop, ask = std::move(ask)] {
      if (const auto alive = room.lock()) alive->submit(errand, ask, stop.get_token());
    });
  };
  if (state.turn().awaiting == Awaiting::roll) return hand_in(ask::Roll{});

  Millis limit = time_to_think(state, *errand.actor.seat, house_.loop.now(),
                               Millis(house_.limits.thinking_ms));
  const auto slow_from = state.terms.kind->slow_from_level;
  const bool slow = slow_from && errand.level >= *slow_from;
  const bool hurried = slow && house_.slow_thinkers.is_full();
  if (hurried) limit = std::min(limit, hurried_thought);
  Pool& thinkers = slow && !hurried ? house_.slow_thinkers : house_.thinkers;
  // The seed comes from the public log, so the computer has no way to the dice.
  const Thinking thinking{.level = errand.level,
                          .seed = std::hash<std::string>()(state.hash),
                          .limit = limit,
                          .stop = stop.get_token(),
                          .may_claim = true};
  const std::shared_ptr<const Game> game = state.game->clone();
  const auto asked = std::chrono::steady_clock::now();
  const bool on_the_clock = state.clocks.has_value();
  thinkers.submit([=](const std::stop_token& closing) mutable {
    if (stop.stop_requested()) return;
    const std::stop_callback on_closing(closing, [&] { stop.request_stop(); });
    Thinking mine = thinking;
    if (on_the_clock) {
      const auto queued = std::chrono::steady_clock::now() - asked;
      mine.limit = std::max(Millis(1), limit - std::chrono::ceil<Millis>(queued));
    }
    std::string action;
    try {
      action = game->choose(mine);
    } catch (const std::exception& error) {
      log_trouble("The computer failed", error.what());
    }
    hand_in(ask::Move{action});
  });
}

void Room::submit(const Errand& errand, Ask ask, const std::stop_token& stop) {
  change(
      [errand, ask = std::move(ask), stop](Table& table, Moment now) -> Checked<void> {
        if (stop.stop_requested()) return {};
        return table.handle(errand.actor, {ask}, now);
      },
      [this, stop](const Checked<const Table*>& played) {
        if (played || stop.stop_requested()) return;
        log_trouble("The computer could not play at table " + id_, say(played.error().reason));
        thought_.reset();
        wake_at(house_.loop.now() + rest_after_failure);
      });
}

}  // namespace parlour

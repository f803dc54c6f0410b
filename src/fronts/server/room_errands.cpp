// What a room does unasked: it wakes for deadlines, and has the computer play.
#include "fronts/server/log.hpp"
#include "fronts/server/room.hpp"

namespace parlour {
namespace {

constexpr Millis rest_after_failure = std::chrono::seconds(1);
/// What a slow level is given when every thread for long searches is taken. To wait for one could
/// cost it the game on time.
constexpr Millis hurried_thought{10};
constexpr Millis head_start = std::chrono::seconds(2);

bool is_slow(const TableState& state, const Errand& errand) {
  const auto slow_from = state.terms.kind->slow_from_level;
  return slow_from && errand.level >= *slow_from;
}

}  // namespace

// Any server may run an errand, and the store lets only one of them through. The one that wrote
// last is given time to go first, so that the others think only if it has died.
std::optional<Errand> Room::own_errand() const {
  const TableState& state = table_->state();
  auto errand = next_errand(state);
  if (!errand || in_charge_) return errand;
  const Millis thinking =
      time_to_think(state, *errand->actor.seat, errand->due, Millis(house_.limits.thinking_ms));
  errand->due += std::min(thinking, head_start) + (is_slow(state, *errand) ? thinking : Millis(0));
  return errand;
}

bool Room::is_thought_wanted(const std::optional<Errand>& errand) const {
  return thought_ && errand && errand->due <= house_.loop.now() &&
         thought_->play_version == table_->state().play_version && thought_->by == errand->actor.by;
}

void Room::plan() {
  const auto errand = own_errand();
  if (!is_thought_wanted(errand)) stop_errands();
  const bool due = errand && errand->due <= house_.loop.now();
  if (due && !thought_) run_errand(*errand);
  auto next = next_lapse(table_->state());
  if (errand && !due) next = std::min(errand->due, next.value_or(errand->due));
  alarm_.reset();
  if (next) wake_at(*next);
}

void Room::stop_errands() {
  alarm_.reset();
  if (auto thought = std::exchange(thought_, {})) thought->stop.request_stop();
}

void Room::try_again_soon() {
  wake_at(house_.loop.now() + rest_after_failure);
}

void Room::wake_at(Moment moment) {
  alarm_ = house_.loop.at(moment, [this] { wake(); });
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
  const bool slow = is_slow(state, errand);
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
      log_trouble("computer_failed", error.what());
    }
    hand_in(ask::Move{action});
  });
}

void Room::submit(const Errand& errand, Ask ask, const std::stop_token& stop) {
  change(
      [this, errand, ask = std::move(ask), stop](Table& table, Moment now) -> Checked<void> {
        // The table may have been read again since, with this very move made by another server.
        if (stop.stop_requested() || !is_thought_wanted(own_errand())) return {};
        return table.handle(errand.actor, {ask}, now);
      },
      [this, stop](const Checked<const Table*>& played) {
        if (played || stop.stop_requested() || house_.vitals.stopping) return;
        log_trouble("computer_refused", say(played.error().reason), id_);
        thought_.reset();
        try_again_soon();
      });
}

}  // namespace parlour

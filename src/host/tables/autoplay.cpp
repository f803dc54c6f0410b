#include "host/tables/autoplay.hpp"

#include "host/questions.hpp"
#include "host/tables/open_table.hpp"

namespace parlour {
namespace {

constexpr Millis rest_after_failure = std::chrono::seconds(1);
/// A clock that allows no more than this cannot afford to queue with the long searches.
constexpr Millis longest_quick_search{10};
constexpr Millis head_start = std::chrono::seconds(2);

bool searches_long(const TableState& state, int level) {
  const auto slow_from = state.terms.kind->slow_from_level;
  return slow_from && level >= *slow_from;
}

}  // namespace

// Any server may play the computer's turn, and the store lets only one of them through. The one
// that wrote last is given time to go first, so that the others think only if it has died.
std::optional<ComputerTurn> Autoplay::next_turn() const {
  const TableState& state = open_.table().state();
  auto turn = next_computer_turn(state);
  if (!turn || in_charge_) return turn;
  const Millis thinking =
      time_to_think(state, *turn->actor.seat, turn->due, Millis(context_.limits.thinking_ms));
  turn->due += std::min(thinking, head_start);
  if (searches_long(state, turn->level)) turn->due += thinking;
  return turn;
}

bool Autoplay::is_thought_wanted(const std::optional<ComputerTurn>& turn) const {
  return thought_ && turn && turn->due <= open_.now() && thought_->by == turn->actor.by &&
         thought_->play_version == open_.table().state().play_version;
}

void Autoplay::plan() {
  const TableState& state = open_.table().state();
  const auto turn = next_turn();
  if (!is_thought_wanted(turn)) cancel();
  const bool is_due = turn && turn->due <= open_.now();
  auto next = next_lapse(state);
  if (turn && !is_due) next = std::min(turn->due, next.value_or(turn->due));
  alarm_.reset();
  if (next) alarm_ = context_.world.loop.after(*next - open_.now(), [this] { open_.wake(); });
  if (is_due && !thought_) {
    thought_ = std::make_shared<Thought>(Thought{state.play_version, turn->actor.by});
    context_.background.start(play(open_.shared_from_this(), *turn));
  }
}

void Autoplay::try_again_soon() {
  alarm_ = context_.world.loop.after(rest_after_failure, [this] { open_.wake(); });
}

void Autoplay::cancel() {
  alarm_.reset();
  if (const auto thought = std::exchange(thought_, {})) thought->stop.request_stop();
}

Async<void> Autoplay::play(std::shared_ptr<OpenTable> open, ComputerTurn turn) {
  const std::shared_ptr<Thought> mine = thought_;
  const Ask ask = co_await think(turn, mine->stop);
  if (thought_ != mine) co_return;
  const auto decide = [&](Table& table, Moment now) -> Checked<void> {
    // The table may have been read again since, with this very move made by another server.
    if (thought_ != mine || !is_thought_wanted(next_turn())) return {};
    return table.handle(turn.actor, {ask}, now);
  };
  Checked<void> played;
  try {
    played = co_await open->change(decide);
  } catch (const std::exception& error) {
    played = context_.failure(error);
  }
  if (played || thought_ != mine || context_.stopping) co_return;
  context_.world.log.trouble("computer_refused", say(played.error().reason), open->mark().table);
  thought_.reset();
  try_again_soon();
}

Async<Ask> Autoplay::think(ComputerTurn turn, std::stop_source stop) {
  const World& world = context_.world;
  const TableState& state = open_.table().state();
  if (state.turn().awaiting == Awaiting::roll) {
    // By way of the loop, so that whoever asked for this plan is answered first.
    co_await suspend([&](std::coroutine_handle<> waiter) { world.loop.post(waiter); });
    co_return ask::Roll{};
  }
  const std::unique_ptr<const Game> game = state.game->clone();
  const bool on_the_clock = state.clocks.has_value();
  const Moment asked = world.loop.steady_time();
  // The seed comes from the public log, so the computer has no way to the dice.
  Thinking thinking{.level = turn.level,
                    .seed = std::hash<std::string>()(state.hash),
                    .limit = time_to_think(state, *turn.actor.seat, open_.now(),
                                           Millis(context_.limits.thinking_ms)),
                    .stop = stop.get_token(),
                    .may_claim = true};
  const bool is_long = searches_long(state, turn.level) && thinking.limit > longest_quick_search;
  Finally place;
  if (is_long) place = co_await context_.searches.take_place(thinking.limit, stop);

  const auto choose = [&](const std::stop_token& closing) -> Ask {
    const std::stop_callback on_closing(closing, [&] { stop.request_stop(); });
    if (on_the_clock) {
      thinking.limit = std::max(Millis(1), thinking.limit - (world.loop.steady_time() - asked));
    }
    return ask::Move{game->choose(thinking)};
  };
  const Lane lane = is_long ? Lane::long_move : Lane::quick_move;
  try {
    if (world.thinkers != nullptr) {
      std::string action = co_await ask_for_move(*world.thinkers, lane, state, thinking);
      co_return ask::Move{std::move(action)};
    }
    co_return co_await on_worker<Ask>(world, lane, "", choose);
  } catch (const std::exception& error) {
    world.log.trouble("computer_failed", error.what(), "");
  }
  co_return ask::Move{};
}

}  // namespace parlour

#include "table/schedule.hpp"

#include <algorithm>

#include "table/etiquette.hpp"

namespace parlour {
namespace {

constexpr Millis wait_for_seeds = std::chrono::seconds(3);
/// The computer's next roll would void a takeback, so it gives the others time to answer.
constexpr Millis wait_for_consent = std::chrono::seconds(20);
/// How many more moves the computer plans its clock for.
constexpr int moves_ahead = 40;
/// Never planned for, since even a move made at once takes a little time to store.
constexpr Millis clock_reserve = std::chrono::seconds(2);

/// What one move may use of the time left, apart from any increment.
Millis share_of(Millis left) {
  return std::max(left - clock_reserve, Millis(0)) / moves_ahead;
}

std::optional<Moment> earlier_of(std::optional<Moment> one, std::optional<Moment> other) {
  if (!one || !other) return one ? one : other;
  return std::min(*one, *other);
}

/// Whether the next roll will make final what a person may want to change: a move that they chose,
/// or a roll that they entered.
bool roll_ends_takebacks(const TableState& state) {
  if (state.turn().awaiting != Awaiting::roll || state.steps.empty()) return false;
  const StandingStep& last = state.steps.back();
  if (state.terms.seats[last.seat].level) return false;
  if (last.kind != Step::Kind::move) return last.real_dice;
  const std::size_t since_roll = steps_since_roll(state);
  if (since_roll == 0) return true;
  const std::size_t roll = state.steps.size() - since_roll;
  return state.steps[roll].real_dice || state.game_after(roll + 1)->legal().size() > 1;
}

/// Whether the last step was a roll that could not be played, and so has nothing to show.
bool follows_lost_roll(const TableState& state) {
  if (state.steps.empty() || state.steps.back().kind != Step::Kind::roll) return false;
  const LogEntry entry = read_entry({}, state.log[state.steps.back().event - 1]);
  const Json& effects = std::get<event::Played>(entry.event).step.effects.tree();
  return std::any_of(effects.begin(), effects.end(), [](const Json& effect) {
    return effect.at("type") == "lost_roll" || effect.at("type") == "third_six";
  });
}

Millis computer_pace(const TableState& state, int seat) {
  if (state.terms.pace == Millis(0)) return state.terms.pace;
  if (roll_ends_takebacks(state)) return 3 * state.terms.pace;
  if (follows_lost_roll(state)) return state.terms.pace / 2;
  if (!state.clocks || !state.clocks->running()) return state.terms.pace;
  return std::min(state.terms.pace, share_of(state.left_at_turn[seat]) / 2);
}

}  // namespace

std::optional<ComputerTurn> next_computer_turn(const TableState& state) {
  const Turn turn = state.turn();
  if (turn.awaiting == Awaiting::nothing || state.paused || state.imported) return std::nullopt;
  if (turn.awaiting == Awaiting::roll && seeds_close(state)) return std::nullopt;
  // After a restore, a roll that nobody asks for leaves time for devices to come back with seeds.
  const bool unseeded = turn.awaiting == Awaiting::roll && state.dice.cut_short;
  const Moment since =
      std::max(state.turn_since, unseeded ? state.chain_since + patience : Moment());
  if (const auto level = state.terms.seats[turn.seat].level) {
    Moment due = since + computer_pace(state, turn.seat);
    if (state.offer && state.offer->what == Offered::takeback) {
      due = std::max(due, state.offer->made + wait_for_consent);
    }
    return ComputerTurn{{.seat = turn.seat, .by = By::computer}, *level, due};
  }
  if (!state.terms.turn_limit) return std::nullopt;
  return ComputerTurn{{.seat = turn.seat, .by = By::timer},
                      state.terms.kind->default_level,
                      since + *state.terms.turn_limit};
}

Millis time_to_think(const TableState& state, int seat, Moment now, Millis ceiling) {
  if (!state.clocks) return ceiling;
  const TimeControl& control = state.clocks->controls()[seat];
  const Millis left = state.clocks->left_at(now)[seat];
  const Millis share = share_of(left) + (control.increment + control.delay) / 2;
  return std::max(std::min({share, left / 4, ceiling}), Millis(1));
}

std::optional<Moment> seeds_close(const TableState& state) {
  const DiceLedger& dice = state.dice;
  const bool reseeding =
      dice.cut_short && !dice.next_hashes.empty() && state.turn().awaiting != Awaiting::nothing;
  if (dice.seeds_closed && !reseeding) return std::nullopt;
  if (reseeding) return state.chain_since + wait_for_seeds;
  // A slow device keeps its share in the dice for as long as nobody is waiting to roll.
  Moment wanted = state.roll_asked.value_or(state.chain_since + patience);
  if (state.terms.seats[state.turn().seat].level) {
    wanted = std::min(wanted, state.turn_since);
  } else if (state.terms.turn_limit) {
    wanted = std::min(wanted, state.turn_since + *state.terms.turn_limit);
  }
  return wanted + wait_for_seeds;
}

std::optional<Moment> next_lapse(const TableState& state) {
  if (state.imported) return std::nullopt;
  return earlier_of(seeds_close(state), state.clocks ? state.clocks->flag_falls() : std::nullopt);
}

std::optional<Moment> next_deadline(const TableState& state) {
  const auto turn = next_computer_turn(state);
  return earlier_of(next_lapse(state), turn ? std::optional(turn->due) : std::nullopt);
}

}  // namespace parlour

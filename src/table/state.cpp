#include "table/state.hpp"

#include <algorithm>

#include "games/common/referee.hpp"

namespace parlour {
namespace {

/// Going back replays fewer steps than this. Few games are so long as to keep any copy.
constexpr std::size_t steps_between_copies = 256;

void leave_seating(TableState& state) {
  const auto& seats = state.terms.seats;
  if (state.phase == Phase::seating && state.terms.roll_for_starter &&
      std::ranges::count(seats, SeatKind::open, &Seat::kind) == 0) {
    state.phase = Phase::starter;
  }
}

/// What each event does to a table. The game has already made the step of a `played` event.
class Fold {
 public:
  Fold(TableState& state, Moment at) : state_(state), at_(at) {}

  void operator()(const event::Opened&) { throw std::runtime_error("it is open already"); }

  void operator()(event::SeatTaken& taken) {
    Seat& seat = state_.terms.seats[taken.seat];
    seat.kind = SeatKind::human;
    seat.name = std::move(taken.name);
    seat.face = std::move(taken.face);
    leave_seating(state_);
    begin_turn();
  }

  void operator()(const event::SeatFreed& freed) {
    const int seat = freed.seat;
    if (state_.phase != Phase::seating) throw std::runtime_error("the game has begun");
    state_.terms.seats[seat] = {};
    state_.dice.next_hashes.erase(seat);
    std::erase_if(state_.greetings, [&](const auto& greeting) { return greeting.first == seat; });
    close_offers([&](const OpenOffer& offer) { return offer.seat == seat; });
    // Whoever sits down next has agreed to nothing.
    state_.coached = false;
    if (state_.offer) state_.offer->waiting.insert(seat);
    count_aside(freed.by == By::host ? std::nullopt : std::optional(seat));
    begin_turn();
  }

  void operator()(const event::HandedOver& handed) {
    Seat& seat = state_.terms.seats[handed.seat];
    seat.level = handed.level;
    if (seat.kind != SeatKind::open) return;
    seat.kind = SeatKind::computer;
    state_.turn_since = at_;
    leave_seating(state_);
  }

  void operator()(const event::Reclaimed& back) {
    state_.terms.seats[back.seat].level.reset();
    if (state_.turn().seat == back.seat) state_.turn_since = std::max(state_.turn_since, at_);
    count_aside(back.seat);
  }

  void operator()(const event::TokenReplaced&) { count_aside(std::nullopt); }

  void operator()(event::StarterRolled& roll) {
    state_.was_played = true;
    state_.starter_rolls.push_back({roll.seat, std::move(roll.dice), !roll.proof});
    if (roll.proof) state_.dice.spend(std::move(roll.proof->link));
    begin_turn();
  }

  void operator()(const event::StarterRollWithdrawn& withdrawn) {
    if (state_.starter_rolls.empty()) throw std::runtime_error("no roll to withdraw");
    state_.starter_rolls.pop_back();
    state_.phase = Phase::starter;
    count_aside(withdrawn.seat);
    begin_turn();
  }

  void operator()(event::Began& began) {
    state_.terms.setup.start = std::move(began.start);
    state_.game = state_.game_after(0);
    state_.phase = Phase::playing;
    begin_turn();
  }

  void operator()(event::Played& played) {
    const int seat = played.seat;
    const Step::Kind kind = played.step.kind;
    state_.was_played = true;
    StandingStep& step = state_.steps.emplace_back(
        StandingStep{state_.version(), seat, played.by, kind, std::move(played.step.action),
                     kind == Step::Kind::roll && !played.proof, state_.left_at_turn});
    if (!played.left.empty()) step.left_after = played.left.at(seat);
    if (step.is_resignation()) state_.retired.insert(seat);
    if (state_.steps.size() % steps_between_copies == 0) {
      state_.earlier_games.push_back(state_.game->clone());
    }
    if (played.proof) state_.dice.spend(std::move(played.proof->link));
    set_clocks(played.left);
    close_offers([&](const OpenOffer& offer) {
      return offer.seat != seat || offer.what == Offered::takeback;
    });
    state_.play_version = state_.version();
    // A touch, or a third player's retiring, leaves the turn as it was.
    if (kind == Step::Kind::remark && state_.game->turn().seat == state_.turn_of) return;
    state_.counting = played.counting ? std::optional(seat) : std::nullopt;
    begin_turn();
  }

  void operator()(const event::Counted&) {
    state_.counting.reset();
    state_.turn_since = std::min(state_.turn_since, at_);
  }

  void operator()(const event::TakenBack& taken) {
    auto& steps = state_.steps;
    if (taken.steps < 0 || taken.steps > std::ssize(steps)) {
      throw std::runtime_error("too few steps to take back");
    }
    steps.resize(steps.size() - taken.steps);
    state_.earlier_games.resize(steps.size() / steps_between_copies);
    state_.game = state_.game_after(steps.size());
    state_.phase = Phase::playing;
    state_.result.reset();
    state_.counting.reset();
    ++state_.takebacks;
    close_offer(Offered::takeback);
    close_offer(Offered::rematch);
    set_clocks(taken.left);
    count_aside(taken.seat);
    begin_turn();
  }

  void operator()(event::Ended& ended) {
    state_.result = std::move(ended.result);
    state_.ended_at = at_;
    state_.phase = Phase::over;
    state_.paused = false;
    state_.counting.reset();
    state_.offer.reset();
    state_.earlier_offers.clear();
    if (state_.clocks) state_.clocks->set(state_.clocks->left_at(at_), std::nullopt, at_);
    begin_turn();
  }

  void operator()(const event::OfferMade& made) {
    OpenOffer offer{made.what, made.seat, at_, state_.version()};
    for (int seat = 0; seat < state_.seat_count(); ++seat) {
      const bool has_a_say = offer.what == Offered::rematch
                                 ? state_.terms.seats[seat].kind != SeatKind::open
                                 : !state_.has_retired(seat);
      if (seat != offer.seat && has_a_say) offer.waiting.insert(seat);
    }
    close_offer(offer.what);
    if (state_.offer) state_.earlier_offers.push_back(std::move(*state_.offer));
    state_.offer = std::move(offer);
    state_.next_level = made.level;
    count_aside(made.seat);
  }

  void operator()(const event::Accepted& yes) { state_.offer.value().waiting.erase(yes.seat); }
  void operator()(const event::Declined& no) { close_offer(no.what); }

  void operator()(const event::Paused&) {
    state_.paused = true;
    close_offer(Offered::pause);
    if (state_.clocks) state_.clocks->pause(at_);
  }

  void operator()(const event::Resumed&) {
    state_.paused = false;
    start_turn_timer();
    if (state_.clocks) state_.clocks->resume(at_);
  }

  void operator()(const event::CoachSet& coach) {
    state_.coached = coach.on;
    close_offer(Offered::coach);
  }

  void operator()(event::Rematched& rematched) {
    state_.next = std::move(rematched.table);
    close_offer(Offered::rematch);
  }

  void operator()(const event::Greeted& said) {
    state_.greetings.emplace(said.seat, said.greeting);
  }

  void operator()(const event::HintTaken& hint) {
    if (hint.what == Hinted::move) ++state_.hints[hint.seat];
    count_aside(hint.seat);
  }

  void operator()(const event::PaceSet& set) {
    state_.terms.pace = set.pace;
    count_aside(set.seat);
  }

  void operator()(const event::Excused& excused) {
    const Millis lost = excused.outage.to - excused.outage.from;
    state_.turn_since += lost;
    if (state_.clocks) state_.clocks->excuse(lost);
  }

  void operator()(const event::Restored&) {
    state_.dice.cut();
    state_.chain_since = at_;
    state_.play_version = state_.version();
  }

  void operator()(event::SeedCommitted& seed) {
    if (state_.dice.cut_short && state_.dice.next_hashes.empty()) state_.chain_since = at_;
    state_.dice.next_hashes[seed.seat] = std::move(seed.seed_hash);
    count_aside(seed.seat);
  }

  void operator()(event::ChainCommitted& chain) {
    state_.dice.begin_chain(std::move(chain.commitment), chain.length);
    state_.chain_since = at_;
    state_.roll_asked.reset();
    begin_turn();
  }

  void operator()(event::SeedRevealed& seed) {
    state_.dice.reveal(seed.seat, std::move(seed.seed));
  }

  void operator()(const event::SeedsClosed&) {
    // With no seed to wait for, it is stored together with the chain, so nobody saw one without it.
    if (state_.dice.seeds.empty() && state_.dice.unrevealed.empty()) {
      state_.play_version = state_.version();
    }
    state_.dice.close_seeds();
  }

 private:
  void start_turn_timer() { state_.turn_since = at_ + (state_.counting ? patience : Millis()); }

  /// Play has moved on: actions that were sent before this event are stale.
  void begin_turn() {
    state_.play_version = state_.version();
    state_.turn_of = state_.game->turn().seat;
    start_turn_timer();
  }

  void count_aside(std::optional<int> seat) { ++state_.asides[seat.value_or(state_.seat_count())]; }

  void set_clocks(const std::vector<Millis>& left) {
    if (!state_.clocks || left.empty()) return;
    if (std::ssize(left) != state_.seat_count()) throw std::runtime_error("a clock is missing");
    state_.left_at_turn = left;
    const Turn turn = state_.game->turn();
    const bool runs = !state_.steps.empty() && turn.awaiting != Awaiting::nothing;
    state_.clocks->set(left, runs ? std::optional(turn.seat) : std::nullopt, at_);
  }

  /// Closes the offers that match. An earlier one that comes back counts as new, so that an answer
  /// meant for the last does not fall on it.
  template <typename Test>
  void close_offers(const Test& matches) {
    std::erase_if(state_.earlier_offers, matches);
    if (!state_.offer || !matches(*state_.offer)) return;
    state_.offer.reset();
    if (state_.earlier_offers.empty()) return;
    state_.offer = std::move(state_.earlier_offers.back());
    state_.earlier_offers.pop_back();
    state_.offer->made = at_;
    state_.offer->event = state_.version();
  }

  void close_offer(Offered what) {
    close_offers([&](const OpenOffer& offer) { return offer.what == what; });
  }

  TableState& state_;
  Moment at_;
};

}  // namespace

TableState::TableState(LogEntry first) {
  auto* const opened = std::get_if<event::Opened>(&first.event);
  if (opened == nullptr || first.number != 1) throw std::runtime_error("it was never opened");
  id = std::move(opened->id);
  code = std::move(opened->code);
  terms = std::move(opened->terms);
  rules = terms.setup.rules;
  opened_at = turn_since = latest = first.at;
  hash = std::move(first.hash);
  log.push_back(std::move(first.text));
  asides.resize(terms.seats.size() + 1);
  hints.resize(terms.seats.size());
  game = game_after(0);
  if (!terms.controls.empty()) {
    if (terms.controls.size() != terms.seats.size()) throw std::runtime_error("a clock is missing");
    left_at_turn = clocks.emplace(terms.controls).left_at(latest);
  }
  leave_seating(*this);
}

void TableState::follow(LogEntry entry) {
  if (const auto* played = std::get_if<event::Played>(&entry.event)) game->follow(played->step);
  append(std::move(entry));
}

void TableState::append(LogEntry entry) {
  if (entry.number != version() + 1) throw std::runtime_error("out of order");
  if (const int seat = seat_in(entry.event).value_or(0); seat < 0 || seat >= seat_count()) {
    throw std::runtime_error("no such seat");
  }
  if (!std::holds_alternative<event::Restored>(entry.event)) latest = entry.at;
  hash = std::move(entry.hash);
  log.push_back(std::move(entry.text));
  if (!std::holds_alternative<event::Played>(entry.event)) last_table_change = version();
  std::visit(Fold(*this, entry.at), entry.event);
}

Turn TableState::turn() const {
  Turn turn = game->turn();
  if (phase == Phase::starter) {
    turn.seat = starter_contest(seat_count(), starter_rolls).seat;
    turn.awaiting = Awaiting::roll;
  } else if (phase != Phase::playing) {
    turn.awaiting = Awaiting::nothing;
  }
  return turn;
}

bool TableState::is_timing() const {
  if (imported || paused || turn().awaiting == Awaiting::nothing) return false;
  return terms.turn_limit || (clocks && clocks->running());
}

std::optional<std::size_t> TableState::limit_reached() const {
  // Some boards and house rules make a game that computers would play for years.
  if (steps.size() >= most_referee_actions) return most_referee_actions;
  // Only real dice, entered as ties on purpose, can come near this.
  constexpr std::size_t most_starter_rolls = 1000;
  if (starter_rolls.size() >= most_starter_rolls) return most_starter_rolls;
  return std::nullopt;
}

std::unique_ptr<Game> TableState::game_after(std::size_t count) const {
  const std::size_t copies = count / steps_between_copies;
  auto earlier =
      copies == 0 ? trust(terms.kind->open(terms.setup)) : earlier_games[copies - 1]->clone();
  for (std::size_t index = copies * steps_between_copies; index < count; ++index) {
    const LogEntry entry = read_entry({}, log[steps[index].event - 1]);
    earlier->follow(std::get<event::Played>(entry.event).step);
  }
  return earlier;
}

}  // namespace parlour

#include "table/state.hpp"

#include "games/common/referee.hpp"
#include "table/dice/digest.hpp"
#include "table/stored.hpp"

namespace parlour {
namespace {

/// Asked first of any event, since reading a huge fraction as an integer is undefined.
const Json& checked_field(const Json& event, const char* name) {
  if (holds_float(event)) throw std::runtime_error("a number is not whole");
  return event.at(name);
}

int seat_in(const TableState& state, const Json& event) {
  const int seat = event.at("seat");
  if (seat < 0 || seat >= state.seat_count()) throw std::runtime_error("no such seat");
  return seat;
}

void spend_link(TableState& state, const Json& event) {
  if (event.contains("proof")) state.dice.spend(event.at("proof").at("link"));
}

void set_clocks(TableState& state, const Json& event, Moment at) {
  if (!state.clocks || !event.contains("left_ms")) return;
  for (int seat = 0; seat < state.seat_count(); ++seat) {
    state.left_at_turn.at(seat) = stored_millis(event.at("left_ms").at(seat));
  }
  const Turn turn = state.game->turn();
  const bool runs = !state.steps.empty() && turn.awaiting != Awaiting::nothing;
  state.clocks->set(state.left_at_turn, runs ? std::optional(turn.seat) : std::nullopt, at);
}

void leave_seating(TableState& state) {
  const auto& seats = state.terms.seats;
  if (state.phase == Phase::seating && state.terms.roll_for_starter &&
      std::ranges::count(seats, SeatKind::open, &Seat::kind) == 0) {
    state.phase = Phase::starter;
  }
}

void count_aside(TableState& state, const Json& event) {
  ++state.asides[event.contains("seat") ? seat_in(state, event) : state.seat_count()];
}

/// Closes the offers that match. An earlier one that comes back counts as new, so that an answer
/// meant for the last does not fall on it.
void close_offers(TableState& state, Moment at, const auto& matches) {
  std::erase_if(state.earlier_offers, matches);
  if (!state.offer || !matches(*state.offer)) return;
  state.offer.reset();
  if (state.earlier_offers.empty()) return;
  state.offer = std::move(state.earlier_offers.back());
  state.earlier_offers.pop_back();
  state.offer->made = at;
  state.offer->event = state.version();
}

void close_offer(TableState& state, Moment at, Offered what) {
  close_offers(state, at, [&](const OpenOffer& offer) { return offer.what == what; });
}

void begin_turn(TableState& state, Moment at) {
  state.turn_since = at + (state.counting ? patience : Millis());
}

void on_seat_freed(TableState& state, const Json& event, Moment at) {
  const int seat = seat_in(state, event);
  if (state.phase != Phase::seating) throw std::runtime_error("the game has begun");
  state.terms.seats[seat] = {};
  state.dice.next_hashes.erase(seat);
  std::erase_if(state.greetings, [&](const auto& greeting) { return greeting.first == seat; });
  close_offers(state, at, [&](const OpenOffer& offer) { return offer.seat == seat; });
  // Whoever sits down next has not agreed to it.
  state.coached = false;
  if (state.offer) state.offer->waiting.insert(seat);
  ++state.asides[event.at("by") == "host" ? state.seat_count() : seat];
}

void on_counted(TableState& state, const Json& /*event*/, Moment at) {
  state.counting.reset();
  state.turn_since = std::min(state.turn_since, at);
}

void on_restored(TableState& state, const Json& /*event*/, Moment at) {
  state.dice.cut();
  state.chain_since = at;
  state.play_version = state.version();
}

void on_token_replaced(TableState& state, const Json& /*event*/, Moment /*at*/) {
  ++state.asides.back();
}

void on_seat_taken(TableState& state, const Json& event, Moment /*at*/) {
  Seat& seat = state.terms.seats[seat_in(state, event)];
  seat.kind = SeatKind::human;
  seat.name = event.at("name");
  leave_seating(state);
}

void on_handed_over(TableState& state, const Json& event, Moment at) {
  Seat& seat = state.terms.seats[seat_in(state, event)];
  seat.level = event.at("level").get<int>();
  if (seat.kind != SeatKind::open) return;
  seat.kind = SeatKind::computer;
  state.turn_since = at;
  leave_seating(state);
}

void on_reclaimed(TableState& state, const Json& event, Moment at) {
  const int seat = seat_in(state, event);
  state.terms.seats[seat].level.reset();
  if (state.turn().seat == seat) state.turn_since = std::max(state.turn_since, at);
}

void on_starter_rolled(TableState& state, const Json& event, Moment /*at*/) {
  state.was_played = true;
  state.starter_rolls.push_back(
      {seat_in(state, event), event.at("dice"), !event.contains("proof")});
  spend_link(state, event);
}

void on_starter_roll_withdrawn(TableState& state, const Json& /*event*/, Moment /*at*/) {
  if (state.starter_rolls.empty()) throw std::runtime_error("no roll to withdraw");
  state.starter_rolls.pop_back();
  state.phase = Phase::starter;
}

void on_began(TableState& state, const Json& event, Moment /*at*/) {
  state.terms.setup.start = event.at("start");
  state.game = state.game_after(0);
  state.phase = Phase::playing;
}

void on_played(TableState& state, const Json& event, Moment at) {
  const int seat = seat_in(state, event);
  const Step step = stored_step(event);
  const int awaited = state.game->turn().seat;
  state.game->follow(step);
  state.was_played = true;
  // A touch, or a third player's retiring, leaves the turn as it was.
  if (step.kind != Step::Kind::remark || state.game->turn().seat != awaited) {
    state.counting = event.value("counting", false) ? std::optional(seat) : std::nullopt;
    begin_turn(state, at);
  }
  const bool real_dice = step.kind == Step::Kind::roll && !event.contains("proof");
  state.steps.push_back(
      {state.version(), seat, step.kind, step.action, real_dice, state.left_at_turn});
  spend_link(state, event);
  set_clocks(state, event, at);
  close_offers(state, at, [&](const OpenOffer& offer) {
    return offer.seat != seat || offer.what == Offered::takeback;
  });
}

void on_taken_back(TableState& state, const Json& event, Moment at) {
  const auto count = event.at("steps").get<std::size_t>();
  if (count > state.steps.size()) throw std::runtime_error("too few steps to take back");
  state.steps.resize(state.steps.size() - count);
  state.game = state.game_after(state.steps.size());
  state.phase = Phase::playing;
  state.result = nullptr;
  state.counting.reset();
  close_offer(state, at, Offered::takeback);
  close_offer(state, at, Offered::rematch);
  set_clocks(state, event, at);
}

void on_offered(TableState& state, const Json& event, Moment at) {
  OpenOffer offer{named<Offered>(offer_names, event.at("what")), seat_in(state, event), at,
                  state.version()};
  for (int seat = 0; seat < state.seat_count(); ++seat) {
    const bool has_a_say = offer.what == Offered::rematch
                               ? state.terms.seats[seat].kind != SeatKind::open
                               : !state.has_retired(seat);
    if (seat != offer.seat && has_a_say) offer.waiting.insert(seat);
  }
  close_offer(state, at, offer.what);
  if (state.offer) state.earlier_offers.push_back(std::move(*state.offer));
  state.offer = std::move(offer);
  state.next_level.reset();
  if (event.contains("level")) state.next_level = event.at("level").get<int>();
}

void on_accepted(TableState& state, const Json& event, Moment /*at*/) {
  state.offer.value().waiting.erase(seat_in(state, event));
}

void on_declined(TableState& state, const Json& event, Moment at) {
  close_offer(state, at, named<Offered>(offer_names, event.at("what")));
}

void on_paused(TableState& state, const Json& /*event*/, Moment at) {
  state.paused = true;
  close_offer(state, at, Offered::pause);
  if (state.clocks) state.clocks->pause(at);
}

void on_resumed(TableState& state, const Json& /*event*/, Moment at) {
  state.paused = false;
  begin_turn(state, at);
  if (state.clocks) state.clocks->resume(at);
}

void on_coach_set(TableState& state, const Json& event, Moment at) {
  state.coached = event.at("on");
  close_offer(state, at, Offered::coach);
}

void on_outage(TableState& state, const Json& event, Moment /*at*/) {
  const Millis lost = stored_moment(event.at("to")) - stored_moment(event.at("from"));
  state.turn_since += lost;
  if (state.clocks) state.clocks->excuse(lost);
}

void on_greeted(TableState& state, const Json& event, Moment /*at*/) {
  state.greetings.emplace(seat_in(state, event),
                          named<Greeting>(greeting_names, event.at("greeting")));
}

void on_pace_set(TableState& state, const Json& event, Moment /*at*/) {
  state.terms.pace = stored_millis(event.at("pace_ms"));
}

void on_ended(TableState& state, const Json& event, Moment at) {
  state.result = event.at("result");
  state.phase = Phase::over;
  state.paused = false;
  state.counting.reset();
  state.offer.reset();
  state.earlier_offers.clear();
  if (state.clocks) state.clocks->set(state.clocks->left_at(at), std::nullopt, at);
}

void on_rematched(TableState& state, const Json& event, Moment /*at*/) {
  state.next = event.at("table").get<std::string>();
  state.offer.reset();
}

void on_seed_committed(TableState& state, const Json& event, Moment at) {
  if (state.dice.cut_short && state.dice.next_hashes.empty()) state.chain_since = at;
  state.dice.next_hashes[seat_in(state, event)] = event.at("seed_hash");
}

void on_chain_committed(TableState& state, const Json& event, Moment at) {
  state.dice.begin_chain(event.at("commitment"), event.at("length"));
  state.chain_since = at;
}

void on_seed_revealed(TableState& state, const Json& event, Moment /*at*/) {
  state.dice.reveal(seat_in(state, event), event.at("seed"));
}

void on_seeds_closed(TableState& state, const Json& /*event*/, Moment /*at*/) {
  // With no seed to wait for, it comes in one breath with the chain.
  if (state.dice.seeds.empty() && state.dice.unrevealed.empty())
    state.play_version = state.version();
  state.dice.close_seeds();
}

void only_noted(TableState& /*state*/, const Json& /*event*/, Moment /*at*/) {}

struct Follower {
  void (*follow)(TableState&, const Json&, Moment);
  bool moves_play_on = false;
  bool is_aside = false;
};

const Follower& follower_of(const Json& type) {
  static const std::map<std::string, Follower> followers{
      {"seat_taken", {on_seat_taken, true}},
      {"starter_rolled", {on_starter_rolled, true}},
      {"starter_roll_withdrawn", {on_starter_roll_withdrawn, true, true}},
      {"began", {on_began, true}},
      {"played", {on_played, true}},
      {"taken_back", {on_taken_back, true, true}},
      {"ended", {on_ended, true}},
      {"handed_over", {on_handed_over}},
      {"reclaimed", {on_reclaimed, false, true}},
      {"token_replaced", {on_token_replaced}},
      {"seat_freed", {on_seat_freed, true}},
      {"counted", {on_counted}},
      {"restored", {on_restored}},
      {"hinted", {only_noted, false, true}},
      {"offered", {on_offered, false, true}},
      {"accepted", {on_accepted}},
      {"declined", {on_declined}},
      {"paused", {on_paused}},
      {"resumed", {on_resumed}},
      {"coach_set", {on_coach_set}},
      {"outage", {on_outage}},
      {"greeted", {on_greeted}},
      {"pace_set", {on_pace_set, false, true}},
      {"rematched", {on_rematched}},
      {"seed_committed", {on_seed_committed, false, true}},
      {"chain_committed", {on_chain_committed, true}},
      {"seed_revealed", {on_seed_revealed}},
      {"seeds_closed", {on_seeds_closed}}};
  const auto found = followers.find(type.get<std::string>());
  if (found == followers.end()) throw std::runtime_error("unknown type " + quote(type));
  return found->second;
}

}  // namespace

TableState::TableState(GameKinds kinds, const Json& opened)
    : id(checked_field(opened, "id")),
      code(opened.at("code")),
      rules_revision(opened.at("rules_revision")),
      terms(stored_terms(kinds, opened)),
      turn_since(stored_moment(opened.at("at"))),
      log{opened.dump()},
      asides(terms.seats.size() + 1),
      hash(opened.at("hash")),
      latest(turn_since) {
  if (opened.at("format_version") != log_format_version) {
    throw std::runtime_error("unknown format version " + quote(opened.at("format_version")));
  }
  game = game_after(0);
  if (!terms.controls.empty()) {
    if (terms.controls.size() != terms.seats.size()) throw std::runtime_error("a clock is missing");
    left_at_turn = clocks.emplace(terms.controls).left_at(latest);
  }
  leave_seating(*this);
}

void TableState::follow(const Json& event, std::string text) {
  if (checked_field(event, "number") != version() + 1) throw std::runtime_error("out of order");
  const Follower& follower = follower_of(event.at("type"));
  const Moment at = stored_moment(event.at("at"));
  if (follower.follow != on_restored) latest = at;
  hash = event.at("hash");
  text.shrink_to_fit();
  log.push_back(std::move(text));
  follower.follow(*this, event, at);
  if (follower.follow != on_played) last_but_for_steps = version();
  if (follower.moves_play_on) play_version = version();
  if (follower.moves_play_on && follower.follow != on_played) begin_turn(*this, at);
  if (follower.is_aside) count_aside(*this, event);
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

bool TableState::has_retired(int seat) const {
  return std::ranges::any_of(
      steps, [&](const StandingStep& step) { return step.seat == seat && step.is_resignation(); });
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
  auto earlier = trust(terms.kind->open(terms.setup));
  for (const StandingStep& step : std::span(steps).first(count)) {
    earlier->follow(stored_step(Json::parse(log[step.event - 1])));
  }
  return earlier;
}

std::string hash_of_event(std::string_view previous_hash, Json event) {
  event.erase("hash");
  return sha256(std::string(previous_hash) + "|" + event.dump());
}

std::string hash_of_text(std::string_view previous_hash, std::string_view text,
                         std::string_view shown_hash) {
  // Fields are written in order, so another always follows this one.
  const std::string field = std::string(R"("hash":")").append(shown_hash).append(R"(",)");
  const std::size_t at = text.find(field);
  if (at == std::string_view::npos) return "";
  std::string hashed;
  hashed.reserve(text.size());
  hashed.append(previous_hash).append("|").append(text.substr(0, at));
  return sha256(hashed.append(text.substr(at + field.size())));
}

Step stored_step(const Json& played) {
  return {named<Step::Kind>(step_kind_names, played.at("kind")), played.at("action"),
          played.at("effects"), played.at("position")};
}

}  // namespace parlour

#include "fronts/server/room.hpp"

#include "fronts/server/log.hpp"

namespace parlour {
namespace {

constexpr std::size_t most_waiting_visits = 4096;

Millis kept_in_memory(const TableState& state, bool has_listeners) {
  if (state.phase == Phase::over) return std::chrono::seconds(5);
  return std::chrono::minutes(has_listeners ? 5 : 1);
}

/// Of the seats that the tokens hold: the one named, else the one awaited, else the first.
Checked<Actor> actor_for(const Table& table, const std::vector<std::string>& tokens,
                         std::optional<int> named) {
  Actor actor;
  bool known = false;
  const int wanted = named.value_or(table.state().turn().seat);
  for (const std::string& token : tokens) {
    const auto holder = table.secrets().holder_of(token);
    if (!holder) continue;
    known = true;
    actor.host = actor.host || holder->host;
    if (holder->seat && (!actor.seat || holder->seat == wanted)) actor.seat = holder->seat;
  }
  if (!known) {
    return refuse(Fault::no_token, tokens.empty() ? "server.no_token" : "server.unknown_token");
  }
  if (named && actor.seat != named) return refuse(Fault::forbidden, "server.not_your_seat");
  return actor;
}

/// Players choose their ids apart, so each seat has its own.
std::string request_key(const Actor& actor, const std::string& id) {
  return (actor.seat ? std::to_string(*actor.seat) : "host") + ":" + id;
}

/// The version that answered this request before, at any seat that could have made it.
std::optional<int> first_answer(const std::map<std::string, int>& requests, const Table& table,
                                const std::vector<std::string>& tokens,
                                const TableCommand& command) {
  if (!command.request_id) return std::nullopt;
  for (const std::string& token : tokens) {
    const auto holder = table.secrets().holder_of(token);
    if (!holder || (command.seat && holder->seat != command.seat)) continue;
    const auto found = requests.find(request_key(*holder, *command.request_id));
    if (found != requests.end()) return found->second;
  }
  return std::nullopt;
}

}  // namespace

Room::Room(const House& house, std::string id)
    : house_(house),
      id_(std::move(id)),
      audience_([this](const Rumour& rumour) { house_.spread(id_, rumour); }),
      in_charge_(!house.is_shared) {}

bool Room::tidy() {
  if (awaiting_store_ || alarm_ || thought_) return false;
  const bool has_listeners = audience_.size() > 0;
  if (table_ && house_.loop.now() - last_visit_ > kept_in_memory(table_->state(), has_listeners)) {
    table_.reset();
    requests_.clear();
    audience_.forget_state();
  }
  return !table_ && !has_listeners;
}

void Room::change(Work work, Done done) {
  enqueue({std::move(work), std::move(done)});
}

void Room::act(std::vector<std::string> tokens, TableCommand command,
               std::function<void(Checked<Acted>)> done) {
  struct Action {
    std::vector<std::string> tokens;
    TableCommand command;
    std::optional<std::string> request;
    std::optional<int> answered_at;
  };
  const auto action = std::make_shared<Action>(Action{std::move(tokens), std::move(command)});
  const auto work = [this, action](Table& table, Moment now) -> Checked<void> {
    const TableCommand& asked = action->command;
    const auto actor = actor_for(table, action->tokens, asked.seat);
    if (!actor) return pass_on(actor);
    action->request.reset();
    action->answered_at = first_answer(requests_, table, action->tokens, asked);
    if (action->answered_at) return {};
    return table.handle(*actor, asked, now).map([&] {
      if (asked.request_id) action->request = request_key(*actor, *asked.request_id);
      if (const auto* react = std::get_if<ask::React>(&asked.ask)) {
        audience_.react(*actor->seat, react->reaction);
      }
    });
  };
  const auto answer = [action, done = std::move(done)](const Checked<const Table*>& visited) {
    done(visited.map([&](const Table* table) {
      return Acted{table, action->answered_at.value_or(table->state().version())};
    }));
  };
  const auto must_wait = [action](const Table& table) {
    return table.must_wait(action->command) && actor_for(table, action->tokens, std::nullopt);
  };
  enqueue({work, answer, must_wait, {action, &action->request}});
}

void Room::wake() {
  read([](const auto&) {});
}

void Room::hear_of_change() {
  // A visit that has yet to ask the store will bring the news.
  const bool will_ask = !visits_.empty() && visits_.back().number > visits_covered_;
  if (!will_ask && (is_attended() || awaiting_store_)) wake();
}

void Room::wind_down() {
  for (const Visit& visit : std::exchange(standing_aside_, {})) {
    visit.done(refuse(Fault::unavailable, "server.stopping"));
  }
}

void Room::read_again() {
  out_of_date_ = true;
  wake();
}

void Room::enqueue(Visit visit) {
  const Vitals& vitals = house_.vitals;
  if (vitals.stopping) return visit.done(refuse(Fault::unavailable, "server.stopping"));
  if (visits_.size() + standing_aside_.size() >= most_waiting_visits) {
    return visit.done(refuse(Fault::too_many, "server.table_busy"));
  }
  // A table's first visit always has a place, so that a flood elsewhere stops no game.
  if (!visits_.empty() && vitals.waiting() >= house_.limits.waiting) {
    return visit.done(refuse(Fault::unavailable, "server.swamped"));
  }
  visit.number = ++visits_made_;
  visit.place = vitals.take_a_place();
  visits_.push_back(std::move(visit));
  take_visits();
}

void Room::take_visits() {
  // An answer may ask for another visit, which this loop will come to.
  if (std::exchange(taking_visits_, true)) return;
  while (!awaiting_store_ && !visits_.empty()) {
    if (std::exchange(out_of_date_, false)) table_.reset();
    if (!table_ || (house_.is_shared && visits_.front().number > visits_covered_)) {
      read_store();
    } else if (needs_uptime() && !house_.uptime.is_fresh()) {
      refresh_uptime();
    } else {
      make_visit();
    }
  }
  taking_visits_ = false;
}

bool Room::needs_uptime() const {
  const TableState& state = table_->state();
  // A finished game can always be read, but a change to it may start a timer again.
  return (state.terms.turn_limit || !state.terms.controls.empty()) &&
         (state.phase != Phase::over || visits_.front().work);
}

void Room::refresh_uptime() {
  awaiting_store_ = true;
  house_.uptime.beat([this, self = shared_from_this()](const Checked<void>& beaten) {
    awaiting_store_ = false;
    if (!beaten) {
      try_again_soon();
      turn_away_all(beaten.error());
    }
    take_visits();
  });
}

void Room::make_visit() {
  last_visit_ = house_.loop.now();
  Visit& visit = visits_.front();
  Checked<void> outcome;
  try {
    for (const Outage& outage : house_.uptime.outages()) table_->excuse(outage);
    table_->advance(last_visit_);
    if (visit.must_wait && visit.must_wait(*table_)) {
      standing_aside_.push_back(std::exchange(visit, {}));
    } else if (visit.work) {
      outcome = visit.work(*table_, last_visit_);
    }
    if (table_->state().version() > stored_) return store(outcome);
  } catch (const std::exception& error) {
    log_trouble("table_failed", error.what(), id_);
    table_.reset();
    outcome = refuse(Fault::unavailable, "server.failed");
  }
  finish_visit(outcome);
}

void Room::finish_visit(const Checked<void>& outcome) {
  const Visit visit = std::move(visits_.front());
  visits_.pop_front();
  if (table_) {
    plan();
  } else {
    try_again_soon();
  }
  if (visit.done) visit.done(outcome.map([&]() -> const Table* { return &*table_; }));
}

void Room::call_back_those_aside() {
  for (Visit& visit : std::exchange(standing_aside_, {})) visits_.push_back(std::move(visit));
}

void Room::turn_away_all(const Refusal& refusal) {
  call_back_those_aside();
  for (const Visit& visit : std::exchange(visits_, {})) {
    if (visit.done) visit.done(tl::unexpected(refusal));
  }
}

}  // namespace parlour

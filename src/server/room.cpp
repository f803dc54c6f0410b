#include "server/room.hpp"

#include "server/log.hpp"

namespace parlour {
namespace {

constexpr std::size_t most_waiting_visits = 4096;
constexpr Millis kept_in_memory = std::chrono::minutes(1);
constexpr Millis retry_after = std::chrono::seconds(1);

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

Room::Room(const House& house, std::string id) : house_(house), id_(std::move(id)) {}

bool Room::is_idle() const {
  if (awaiting_store_ || alarm_ || thought_ || !audience_.empty()) return false;
  return !table_ || house_.loop.now() - last_visit_ > kept_in_memory;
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
        audience_.tell_all(
            {{"type", "reaction"}, {"seat", *actor->seat}, {"reaction", react->reaction}});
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

void Room::read_again() {
  out_of_date_ = true;
  read([](const auto&) {});
}

void Room::enqueue(Visit visit) {
  if (visits_.size() + standing_aside_.size() >= most_waiting_visits) {
    return visit.done(refuse(Fault::too_many, "server.table_busy"));
  }
  visits_.push_back(std::move(visit));
  take_visits();
}

void Room::take_visits() {
  // An answer may ask for another visit, which this loop will come to.
  if (std::exchange(taking_visits_, true)) return;
  while (!awaiting_store_ && !visits_.empty()) {
    if (std::exchange(out_of_date_, false)) table_.reset();
    if (!table_) {
      load();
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

void Room::load() {
  awaiting_store_ = true;
  house_.clerk.ask<std::optional<StoredTable>>(
      [id = id_](Store& store) { return store.load(id); },
      [this, self = shared_from_this()](Stored<std::optional<StoredTable>> stored) {
        awaiting_store_ = false;
        if (stored) {
          take_up(std::move(*stored));
        } else {
          wake_at(house_.loop.now() + retry_after);
          turn_away_all(store_trouble(stored.error()).value());
        }
        take_visits();
      });
}

void Room::take_up(std::optional<StoredTable> stored) {
  alarm_.reset();
  if (!stored) {
    if (auto thought = std::exchange(thought_, {})) thought->stop.request_stop();
    audience_.send_home();
    return turn_away_all({Fault::not_found, {"server.no_table"}});
  }
  try {
    auto secrets = Json::parse(stored->secrets).get<TableSecrets>();
    secrets.key = house_.key;
    table_.emplace(house_.kinds, stored->events, std::move(secrets));
  } catch (const std::exception& error) {
    log_trouble("Table " + id_ + " cannot be opened", error.what());
    return turn_away_all({Fault::unavailable, {"server.damaged"}});
  }
  stored_ = table_->state().version();
  rematch_stored_ = table_->state().next.has_value();
  requests_ = std::move(stored->requests);
  // An append whose answer was lost may have reached the disk after all.
  audience_.publish(*table_, house_.loop.now());
  call_back_those_aside();
}

void Room::refresh_uptime() {
  awaiting_store_ = true;
  house_.uptime.beat([this, self = shared_from_this()](const Checked<void>& beaten) {
    awaiting_store_ = false;
    if (!beaten) {
      wake_at(house_.loop.now() + retry_after);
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
    log_trouble("Table " + id_ + " failed", error.what());
    table_.reset();
    outcome = refuse(Fault::unavailable, "server.failed");
  }
  finish_visit(outcome);
}

void Room::store(Checked<void> outcome) {
  Change change{append_for(*table_, stored_)};
  const auto& answers = visits_.front().request;
  const auto request = outcome && answers ? *answers : std::nullopt;
  change.front().request = request;
  const bool opens_rematch = table_->state().next && !rematch_stored_;
  if (opens_rematch) change.push_back(append_for(table_->rematch(), 0));

  awaiting_store_ = true;
  auto when_answered = [this, self = shared_from_this(), request,
                        outcome = std::move(outcome)](const Stored<bool>& stored) {
    awaiting_store_ = false;
    if (stored && *stored) {
      note_stored(request);
      finish_visit(outcome);
    } else {
      // If another writer won, the visit is made again on the table as it really is.
      table_.reset();
      if (!stored) finish_visit(store_trouble(stored.error()));
    }
    take_visits();
  };
  house_.clerk.append(std::move(change), std::move(when_answered));
}

void Room::note_stored(const std::optional<std::string>& request) {
  const TableState& state = table_->state();
  stored_ = state.version();
  if (request) requests_[*request] = stored_;
  if (state.next && !std::exchange(rematch_stored_, true)) house_.on_rematch(*state.next);
  audience_.publish(*table_, house_.loop.now());
  call_back_those_aside();
}

void Room::finish_visit(const Checked<void>& outcome) {
  const Visit visit = std::move(visits_.front());
  visits_.pop_front();
  if (table_) {
    plan();
  } else {
    wake_at(house_.loop.now() + retry_after);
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

#include "fronts/server/hub.hpp"

#include "fronts/server/log.hpp"
#include "table/dice/digest.hpp"
#include "table/view.hpp"

namespace parlour {
namespace {

constexpr Millis tick_interval = std::chrono::seconds(1);
constexpr Millis code_life = std::chrono::hours(24);
constexpr Millis overdue_after = std::chrono::seconds(2);
constexpr Millis between_clearings = std::chrono::minutes(10);

/// Gives the host and each person a token. Only their hashes stay here.
Json issue_tokens(const Terms& terms, TableSecrets& secrets) {
  const std::string host_token = new_secret();
  secrets.host_hash = hash_of_token(host_token);
  Json tokens = Json::array();
  for (const Seat& seat : terms.seats) {
    const auto token = seat.kind == SeatKind::human ? std::optional(new_secret()) : std::nullopt;
    secrets.seat_hashes.push_back(token ? hash_of_token(*token) : "");
    tokens.push_back(or_null(token));
  }
  return {{"host_token", host_token}, {"tokens", std::move(tokens)}};
}

}  // namespace

Hub::Hub(GameKinds kinds, const Limits& limits, std::string key, Loop& loop, Store& store)
    : table_count_(store.table_count()),
      due_at_start_(store.is_shared() ? std::vector<std::string>()
                                      : store.tables_due(Moment::max())),
      house_{kinds,
             limits,
             std::move(key),
             loop,
             clerk_,
             uptime_,
             thinkers_,
             slow_thinkers_,
             vitals_,
             store.is_shared(),
             [this](Table table) {
               ++table_count_;
               adopt(std::move(table));
             },
             [this](const std::string& id, const Rumour& rumour) {
               if (neighbours_) neighbours_->spread(id, rumour);
             }},
      uptime_(loop, clerk_, store.is_shared()),
      clerk_(store, [&loop](Clerk::Task answer) { loop.post(std::move(answer)); }),
      thinkers_(Pool::Jobs::quick, std::max(1U, std::thread::hardware_concurrency())),
      slow_thinkers_(Pool::Jobs::timed, limits.long_searches) {
  if (house_.is_shared) neighbours_.emplace(house_, rooms_, store);
  for (const std::string& id : std::exchange(due_at_start_, {})) room(id)->wake();
  tick();
}

bool Hub::is_overloaded() const {
  return vitals_.is_strained() || vitals_.waiting() >= house_.limits.waiting ||
         std::ssize(rooms_) >= house_.limits.open_tables;
}

void Hub::open_table(const Json& request, std::function<void(Checked<Json>)> done) {
  if (room_for_tables() <= 0) {
    return done(
        refuse(Fault::too_many, "server.too_many_tables", {{"limit", house_.limits.tables}}));
  }
  const std::uint64_t shuffle = std::stoull(new_secret().substr(0, 16), nullptr, 16);
  const auto opening = read_opening(house_.kinds, request, shuffle, house_.limits.name_length);
  if (!opening) return done(pass_on(opening));
  // A turn timer runs from the start, and must not take the heartbeat's rest for an outage.
  if (opening->terms.turn_limit && !uptime_.is_fresh()) {
    return uptime_.beat([this, request, done = std::move(done)](const Checked<void>& beaten) {
      if (!beaten) return done(pass_on(beaten));
      open_table(request, done);
    });
  }

  TableSecrets secrets{.root = new_secret(), .key = house_.key};
  const Json tokens = issue_tokens(opening->terms, secrets);
  const auto table = std::make_shared<Table>(*opening, std::move(secrets), house_.loop.now());
  Json reply = whole_view(table->state());
  reply.update(tokens);
  Append append = append_for(*table, 0);
  append.code_free_since = house_.loop.now() - code_life;

  ++table_count_;
  clerk_.append({std::move(append)},
                [this, request, table, place = vitals_.take_a_place(), reply = std::move(reply),
                 done = std::move(done)](const Stored<bool>& stored) {
                  if (stored && *stored) {
                    vitals_.events += table->state().version();
                    adopt(std::move(*table));
                    return done(reply);
                  }
                  --table_count_;
                  if (!stored) return done(store_trouble(stored.error()));
                  open_table(request, done);  // Its room code was taken.
                });
}

std::shared_ptr<Room> Hub::room(const std::string& id) {
  std::shared_ptr<Room>& room = rooms_[id];
  if (!room) room = std::make_shared<Room>(house_, id);
  return room;
}

void Hub::note_change(const std::string& id, int added) {
  table_count_ += added;
  if (const auto open = rooms_.find(id); open != rooms_.end()) open->second->read_again();
}

void Hub::find_code(const std::string& code, std::function<void(Checked<std::string>)> done) {
  const Moment since = house_.loop.now() - code_life;
  clerk_.ask<std::optional<std::string>>(
      [code, since](Store& store) { return store.find_code(code, since); },
      [done = std::move(done)](const Stored<std::optional<std::string>>& id) {
        if (!id) return done(store_trouble(id.error()));
        if (!*id) return done(refuse(Fault::not_found, "server.no_room"));
        done(**id);
      });
}

void Hub::adopt(Table table) {
  const auto its_room = room(table.state().id);
  its_room->adopt(std::move(table));
}

Hub::Census Hub::census() const {
  Census census{.stored = table_count_};
  for (const auto& [id, room] : rooms_) {
    census.in_memory += room->is_in_memory() ? 1 : 0;
    census.listeners += static_cast<std::int64_t>(room->audience().size());
  }
  return census;
}

void Hub::wind_down(Loop::Task done) {
  constexpr Millis between_looks{10};
  vitals_.stopping = true;
  for (const auto& [id, room] : rooms_) room->wind_down();
  if (vitals_.waiting() > 0) {
    next_tick_ = house_.loop.at(house_.loop.now() + between_looks,
                                [this, done = std::move(done)] { wind_down(done); });
    return;
  }
  next_tick_.reset();
  // So that the outage is counted from this moment.
  uptime_.beat([done = std::move(done)](const auto&) { done(); });
}

void Hub::tick() {
  vitals_.take_pulse(Millis(house_.limits.delay_ms));
  std::erase_if(rooms_, [](const auto& entry) {
    return entry.second->tidy() && entry.second.use_count() == 1;
  });
  // With nobody timed there is nothing to excuse, and an idle disk can rest.
  if (house_.is_shared ||
      std::ranges::any_of(rooms_, [](const auto& entry) { return entry.second->is_timing(); })) {
    uptime_.beat([](const auto&) {});
  }
  if (neighbours_) {
    neighbours_->look_around();
    take_over_the_overdue();
  }
  if (house_.loop.now() >= next_clearing_) {
    next_clearing_ = house_.loop.now() + between_clearings;
    if (house_.limits.keep_finished_days > 0) erase_old_games();
    if (house_.is_shared) count_tables();
  }
  next_tick_ = house_.loop.at(house_.loop.now() + tick_interval, [this] { tick(); });
}

// The server that had them has died, or is thinking.
void Hub::take_over_the_overdue() {
  if (std::exchange(seeking_overdue_, true)) return;
  clerk_.ask<std::vector<std::string>>(
      [by = house_.loop.now() - overdue_after](Store& store) { return store.tables_due(by); },
      [this](const Stored<std::vector<std::string>>& ids) {
        seeking_overdue_ = false;
        if (!ids) return;
        for (const std::string& id : *ids) room(id)->wake();
      });
}

void Hub::count_tables() {
  clerk_.ask<std::int64_t>(&Store::table_count, [this](const Stored<std::int64_t>& count) {
    table_count_ = count.value_or(table_count_);
  });
}

// A few at a time, between other tables' moves.
void Hub::erase_old_games() {
  constexpr int at_once = 50;
  const Moment before = house_.loop.now() - std::chrono::days(house_.limits.keep_finished_days);
  clerk_.ask<std::vector<std::string>>(
      [before](Store& store) { return store.erase_finished(before, at_once); },
      [this](const Stored<std::vector<std::string>>& ids) {
        if (!ids) return log_trouble("store_failed", ids.error().what());
        for (const std::string& id : *ids) note_change(id, -1);
        if (!ids->empty()) log_note("old_games_erased", {{"count", ids->size()}});
        if (ids->size() == at_once && !vitals_.stopping) erase_old_games();
      });
}

}  // namespace parlour

#include "server/hub.hpp"

#include "dice/digest.hpp"
#include "server/log.hpp"
#include "table/view.hpp"

namespace parlour {
namespace {

constexpr Millis tick_interval = std::chrono::seconds(1);
constexpr Millis code_life = std::chrono::hours(24);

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
      due_at_start_(store.tables_with_deadlines()),
      house_{kinds,
             limits,
             std::move(key),
             loop,
             clerk_,
             uptime_,
             thinkers_,
             slow_thinkers_,
             [this](const std::string& id) {
               ++table_count_;
               wake(id);
             }},
      uptime_(loop, clerk_),
      clerk_(store, [&loop](Clerk::Task answer) { loop.post(std::move(answer)); }),
      thinkers_(Pool::Jobs::quick, std::max(1U, std::thread::hardware_concurrency())),
      slow_thinkers_(Pool::Jobs::slow, limits.long_searches) {
  for (const std::string& id : std::exchange(due_at_start_, {})) wake(id);
  tick();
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

  TableSecrets secrets{.root = new_secret()};
  const Json tokens = issue_tokens(opening->terms, secrets);
  const Table table(*opening, std::move(secrets), house_.loop.now());
  Json reply = whole_view(table.state());
  reply.update(tokens);
  Append append = append_for(table, 0);
  append.code_free_since = house_.loop.now() - code_life;

  ++table_count_;
  clerk_.append({std::move(append)}, [this, request, reply = std::move(reply),
                                      done = std::move(done)](const Stored<bool>& stored) {
    if (stored && *stored) {
      wake(reply.at("id"));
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

void Hub::wake(const std::string& id) {
  room(id)->read([](const auto&) {});
}

void Hub::tick() {
  std::erase_if(rooms_, [](const auto& entry) {
    return entry.second.use_count() == 1 && entry.second->is_idle();
  });
  // With nobody timed there is nothing to excuse, and an idle disk can rest.
  if (std::ranges::any_of(rooms_, [](const auto& entry) { return entry.second->is_timing(); })) {
    uptime_.beat([](const auto&) {});
  }
  next_tick_ = house_.loop.at(house_.loop.now() + tick_interval, [this] { tick(); });
}

}  // namespace parlour

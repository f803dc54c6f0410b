// A room and the store: reading the table, keeping up with other servers, and writing its events.
#include "fronts/server/log.hpp"
#include "fronts/server/room.hpp"
#include "host/archive/shelf.hpp"

namespace parlour {

void Room::adopt(Table table) {
  if (!table_ && !awaiting_store_) {
    table_ = std::move(table);
    stored_ = table_->state().version();
    in_charge_ = true;
  }
  wake();
}

void Room::read_store() {
  awaiting_store_ = true;
  visits_covered_ = visits_made_;
  house_.clerk.load(
      {id_, table_ ? stored_ : 0},
      [this, self = shared_from_this()](const Stored<std::optional<StoredTable>>& stored) {
        awaiting_store_ = false;
        if (!stored) {
          try_again_soon();
          turn_away_all(store_trouble(stored.error()).value());
        } else if (!*stored) {
          close_for_good();
        } else if (table_) {
          catch_up(**stored);
        } else {
          open_stored(**stored);
        }
        take_visits();
      });
}

void Room::close_for_good() {
  table_.reset();
  stop_errands();
  audience_.send_home();
  turn_away_all({Fault::not_found, {"server.no_table"}});
}

void Room::open_stored(const StoredTable& stored) {
  alarm_.reset();
  try {
    table_ = take_up(house_.kinds, stored, house_.key);
  } catch (const std::exception& error) {
    return set_aside(error.what());
  }
  requests_.clear();
  audience_.forget_state();
  note_read(stored);
}

void Room::catch_up(const StoredTable& news) {
  try {
    auto secrets = Json::parse(news.secrets).get<TableSecrets>();
    secrets.key = house_.key;
    // It may have been deleted and imported, or restored from a backup.
    const bool follows_on =
        secrets.root == table_->secrets().root && news.version == stored_ + std::ssize(news.events);
    if (!follows_on) return table_.reset();
    if (news.events.empty()) return;
    table_->catch_up(news.events, std::move(secrets));
  } catch (const std::exception&) {
    return table_.reset();
  }
  note_read(news);
}

void Room::note_read(const StoredTable& stored) {
  if (std::exchange(stored_, stored.version) != stored.version) in_charge_ = !house_.is_shared;
  rematch_stored_ = table_->state().next.has_value();
  requests_.insert(stored.requests.begin(), stored.requests.end());
  // Besides the others' events, an append whose answer was lost may have reached the disk.
  audience_.publish(*table_, house_.loop.now());
  call_back_those_aside();
}

void Room::set_aside(std::string_view cause) {
  log_trouble("table_damaged", cause, id_);
  ++house_.vitals.damaged_tables;
  stop_errands();
  house_.clerk.ask<bool>(
      [id = id_](Store& store) {
        store.set_aside(id);
        return true;
      },
      [](const Stored<bool>&) {});
  turn_away_all({Fault::unavailable, {"server.damaged"}});
}

void Room::store(Checked<void> outcome) {
  Change change;
  change.push_back(append_for(*table_, stored_));
  const auto& answers = visits_.front().request;
  const auto request = outcome && answers ? *answers : std::nullopt;
  change.front().request = request;
  if (table_->state().next && !rematch_stored_) change.push_back(append_for(table_->rematch(), 0));

  awaiting_store_ = true;
  auto when_answered = [this, self = shared_from_this(), request, asked = house_.loop.now(),
                        outcome = std::move(outcome)](const Stored<bool>& stored) {
    awaiting_store_ = false;
    if (stored && *stored) {
      house_.vitals.note_delay(house_.loop.now() - asked);
      note_stored(request);
      finish_visit(outcome);
    } else {
      // If another writer won, the visit is made again on the table as it really is.
      ++(stored ? house_.vitals.lost_races : house_.vitals.failed_changes);
      table_.reset();
      if (!stored) finish_visit(store_trouble(stored.error()));
    }
    take_visits();
  };
  house_.clerk.append(std::move(change), std::move(when_answered));
}

void Room::note_stored(const std::optional<std::string>& request) {
  const TableState& state = table_->state();
  house_.vitals.events += state.version() - std::exchange(stored_, state.version());
  in_charge_ = true;
  if (request) requests_[*request] = stored_;
  if (state.next && !std::exchange(rematch_stored_, true)) house_.on_rematch(table_->rematch());
  audience_.publish(*table_, house_.loop.now());
  call_back_those_aside();
}

}  // namespace parlour

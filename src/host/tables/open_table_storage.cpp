// Keeping an open table the same as its log: reading it, catching up, and storing new events.
#include "base/platform_hashes.hpp"
#include "host/archive/stored_games.hpp"
#include "host/tables/open_table.hpp"
#include "host/tables/tables.hpp"

namespace parlour {
namespace {

/// A longer log is replayed on a worker, so that no other table waits for it.
constexpr std::size_t longest_quick_log = 200;
constexpr int most_races_lost = 100;

}  // namespace

void OpenTable::adopt(Table table, std::string opener) {
  opener_ = std::move(opener);
  if (!table_ && visitors_ == 0) {
    table_ = std::move(table);
    stored_version_ = table_->state().version();
    ahead_ = std::max(ahead_, table_->state().latest - context_.time.now());
    autoplay_.set_in_charge(true);
  }
  wake();
}

Async<Checked<Moment>> OpenTable::bring_up_to_date(const Access& access, Purpose purpose) {
  while (true) {
    if (std::exchange(out_of_date_, false)) table_.reset();
    if (!table_ || (context_.is_shared && access.arrival > arrivals_before_load_)) {
      const auto read = co_await load();
      if (!read) co_return pass_on(read);
    } else if (needs_outages(purpose) && !context_.time.knows_outages()) {
      const auto beaten = co_await context_.time.beat();
      if (beaten) continue;
      autoplay_.try_again_soon();
      if (purpose == Purpose::change) co_return pass_on(beaten);
      // The game can still be shown, with its time standing still.
      co_return now();
    } else {
      last_visit_ = now();
      for (const Outage& outage : context_.time.outages()) {
        table_->excuse({outage.from + ahead_, outage.to + ahead_});
      }
      // With no other writer, a rematch is refused only if its id is taken. The store has then been
      // put back by hand to before a rematch that was played.
      if (std::exchange(rematch_refused_at_, {}) == stored_version_)
        table_->restore(new_secret(), last_visit_);
      table_->advance(last_visit_);
      if (table_->state().version() == stored_version_) {
        if (std::exchange(needs_plan_, false)) autoplay_.plan();
        co_return last_visit_;
      }
      const auto written = co_await store();
      if (!written) co_return pass_on(written);
      if (*written == Write::done) tell();
    }
  }
}

bool OpenTable::needs_outages(Purpose purpose) const {
  const TableState& state = table_->state();
  // A change to a finished game may start a timer again.
  return (state.terms.turn_limit || !state.terms.controls.empty()) &&
         (state.phase != Phase::over || purpose == Purpose::change);
}

Async<Checked<void>> OpenTable::load() {
  arrivals_before_load_ = arrivals_;
  const LogPlace had{id_, table_ ? stored_version_ : 0};
  const auto loaded = co_await context_.store.load(had);
  if (!loaded || !*loaded) awaiting_change_.wake_all();
  if (!loaded) {
    autoplay_.try_again_soon();
    co_return pass_on(loaded);
  }
  if (!*loaded) {
    table_.reset();
    autoplay_.cancel();
    listeners_.announce_deletion();
    co_return refuse(Fault::not_found, "server.no_table");
  }
  const StoredTable& stored = **loaded;
  if (!table_) {
    const auto opened = co_await open_stored(stored);
    if (!opened) co_return opened;
  } else if (!follow_on(stored)) {
    table_.reset();
    co_return Checked<void>();
  } else if (stored.events.empty()) {
    listeners_.publish(*table_, now());  // Its seats may have changed hands.
    co_return Checked<void>();
  }
  if (std::exchange(stored_version_, stored.version) != stored.version) {
    autoplay_.set_in_charge(!context_.is_shared);
  }
  rematch_stored_ = table_->state().next.has_value();
  answered_.versions.insert(stored.requests.begin(), stored.requests.end());
  ahead_ = std::max(ahead_, table_->state().latest - context_.time.now());
  // Besides other servers' events, an append whose answer was lost may have been stored.
  listeners_.publish(*table_, now());
  awaiting_change_.wake_all();
  needs_plan_ = true;
  co_return Checked<void>();
}

Async<Checked<void>> OpenTable::open_stored(const StoredTable& stored) {
  const auto open = [&](const std::stop_token& /*closing*/) {
    return load_table(context_.kinds, stored, context_.options.key);
  };
  answered_ = {};
  listeners_.forget_state();
  try {
    if (stored.events.size() > longest_quick_log) {
      Table table = co_await on_worker<Table>(context_.world, Lane::reading, id_, open);
      table_ = std::move(table);
    } else {
      table_ = open({});
    }
    co_return Checked<void>();
  } catch (const std::exception& error) {
    context_.world.log.trouble("table_damaged", error.what(), id_);
  }
  ++context_.statistics.damaged_tables;
  autoplay_.cancel();
  awaiting_change_.wake_all();
  co_await context_.store.use([&](Store& store) { store.set_aside(id_); });
  co_return refuse(Fault::unavailable, "server.damaged");
}

bool OpenTable::follow_on(const StoredTable& news) try {
  TableSecrets secrets = read_secrets(news.secrets).value();
  secrets.key = context_.options.key;
  // It may have been deleted and imported, or restored from a backup.
  if (secrets.root != table_->secrets().root ||
      news.version != stored_version_ + std::ssize(news.events)) {
    return false;
  }
  table_->catch_up(news.events, std::move(secrets));
  return true;
} catch (const std::exception&) {
  return false;
}

Async<Checked<OpenTable::Write>> OpenTable::store(std::optional<std::string> request) {
  const int version = table_->state().version();
  const bool has_new_secrets = table_->take_secrets_change();
  if (version == stored_version_ && !has_new_secrets) co_return Write::done;
  Change change;
  change.push_back(has_new_secrets ? append_for(table_->state(), table_->secrets(), stored_version_)
                                   : append_for(*table_, stored_version_));
  change.front().request = request;
  std::optional<Table> rematch;
  if (table_->state().next && !rematch_stored_) {
    change.push_back(append_for(rematch.emplace(table_->rematch()), 0));
  }

  Statistics& statistics = context_.statistics;
  const Moment asked = context_.world.loop.steady_time();
  const auto stored = co_await context_.store.append(std::move(change));
  if (!stored || !*stored) {
    ++(stored ? statistics.lost_races : statistics.failed_changes);
    if (stored && rematch) rematch_refused_at_ = stored_version_;
    table_.reset();
    autoplay_.try_again_soon();
    if (!stored) co_return pass_on(stored);
    if (++races_lost_ < most_races_lost) co_return Write::overtaken;
    races_lost_ = 0;
    co_return refuse(Fault::unavailable, "server.table_busy");
  }
  statistics.note_delay(context_.world.loop.steady_time() - asked);
  statistics.events += version - std::exchange(stored_version_, version);
  races_lost_ = 0;
  autoplay_.set_in_charge(true);
  if (request) answered_.versions[*request] = version;
  if (rematch) {
    rematch_stored_ = true;
    tables_.adopt(std::move(*rematch), "");
  }
  co_return Write::done;
}

}  // namespace parlour

#include "store/sqlite/reading.hpp"

#include "store/row.hpp"
#include "store/sqlite/entries.hpp"

namespace parlour::sqlite {
namespace {

/// False if the reading met a spoilt page.
bool reads_soundly(const std::function<void()>& read) try {
  read();
  return true;
} catch (const StoreError& error) {
  if (error.cause != StoreError::Cause::not_a_store) throw;
  return false;
}

void load_events(Connection& database, std::int64_t key, int after, StoredTable& into) {
  reads_soundly([&] {
    Rows pack = database.query("SELECT events FROM packs WHERE table_key = ?", {key});
    if (pack.next()) unpack_events(pack.text(0), after, into);
  });
  load_event_rows(database, key, after, into);
}

/// From the rows themselves, or failing that from the index of ids.
std::map<std::int64_t, std::string> ids_by_key(Connection& database) {
  std::map<std::int64_t, std::string> ids;
  for (const char* sql :
       {"SELECT key, id FROM tables NOT INDEXED", "SELECT key, id FROM tables ORDER BY id"}) {
    const auto gather = [&] {
      for (Rows rows = database.query(sql); rows.next();) ids.emplace(rows.number(0), rows.text(1));
    };
    if (reads_soundly(gather)) return ids;
  }
  throw StoreError(StoreError::Cause::not_a_store, "its list of games is damaged");
}

void add_page(Connection& database, const Selection& selection, Standing standing,
              std::vector<Listed>& page) {
  const Listed after = selection.after.value_or(Listed{.latest = Moment::max()});
  const std::string name =
      joined_names(selection.name.empty() ? std::set<std::string>() : std::set{selection.name});
  const bool ranks_exactly = standing != Standing::in_play;
  Rows rows = database.query(
      R"(SELECT id, rank FROM tables WHERE standing = ?1 AND (rank, id) < (?2, ?3)
           AND ?4 IN ('', game) AND instr(names, CAST(?5 AS BLOB)) ORDER BY rank DESC, id DESC)",
      {static_cast<std::int64_t>(standing), epoch_millis(after.latest),
       ranks_exactly ? std::string_view(after.id) : "\xff", selection.game, name});
  std::int64_t rank = 0;
  // Tables in play that share a rank may be in any order, so all of those are read.
  for (int count = 0; rows.next(); rank = rows.number(1)) {
    if (count >= selection.count && (ranks_exactly || rows.number(1) != rank)) return;
    Listed listed = look_up(database, rows.text(0)).value_or(Listed{rows.text(0)});
    if (listed.card.empty() && (ranks_exactly || listed.latest == Moment())) {
      listed.latest = moment_at(rows.number(1));
    }
    if (std::tie(listed.latest, listed.id) >= std::tie(after.latest, after.id)) continue;
    page.push_back(std::move(listed));
    ++count;
  }
}

}  // namespace

void load_event_rows(Connection& database, std::int64_t key, int after, StoredTable& into) {
  reads_soundly([&] {
    auto rows = database.query(
        "SELECT number, event, request FROM events WHERE table_key = ? AND number > ? ORDER BY 1",
        {key, std::int64_t{after}});
    while (rows.next()) {
      into.events.push_back(rows.text(1));
      if (rows.has(2)) into.requests[rows.text(2)] = static_cast<int>(rows.number(0));
    }
  });
}

std::optional<StoredTable> load(Connection& database, const LogPlace& from) {
  std::optional<StoredTable> stored;
  const bool sound = reads_soundly([&] {
    auto row = database.query("SELECT key, secrets, secrets_sum, version FROM tables WHERE id = ?",
                              {from.table});
    if (!row.next()) return;
    stored = {.secrets = row.text(1), .version = static_cast<int>(row.number(3))};
    if (secrets_checksum(from.table, stored->secrets) != row.number(2)) stored->secrets.clear();
    load_events(database, row.number(0), from.version, *stored);
  });
  return sound ? std::move(stored) : StoredTable{.version = 1};
}

std::optional<Moment> last_beat(Connection& database) {
  const auto last = database.number("SELECT at FROM heartbeat");
  return last ? std::optional(moment_at(*last)) : std::nullopt;
}

std::vector<Outage> outages(Connection& database) {
  std::vector<Outage> found;
  for (auto rows = database.query("SELECT began, ended FROM outages ORDER BY key"); rows.next();) {
    found.push_back({moment_at(rows.number(0)), moment_at(rows.number(1))});
  }
  return found;
}

StoreNotes read_all(Connection& database, const TakeTable& take) {
  const Transaction one_moment(database, Connection::Access::read);
  for (const auto& entry : ids_by_key(database)) {
    WholeTable table{.id = entry.second, .stored = {.version = 1}};
    reads_soundly([&] {
      Rows row =
          database.query("SELECT " PARLOUR_ROW_COLUMNS " FROM tables WHERE key = ?", {entry.first});
      if (row.next()) table = table_in_row(row);
    });
    load_events(database, entry.first, 0, table.stored);
    take(std::move(table));
  }
  StoreNotes notes;
  reads_soundly([&] {
    for (Rows rows = database.query("SELECT id, secrets FROM erased"); rows.next();) {
      notes.erased.emplace(rows.text(0), rows.text(1));
    }
    notes.last_beat = last_beat(database);
    notes.outages = outages(database);
  });
  for (const CollectionSize& collection : collections(database, "")) {
    notes.collections[collection.name] = entries(database, {collection.name});
  }
  return notes;
}

std::optional<Listed> look_up(Connection& database, const std::string& table) {
  std::optional<Listed> listed;
  const bool sound = reads_soundly([&] {
    Rows row = database.query("SELECT " PARLOUR_ROW_COLUMNS " FROM tables WHERE id = ?", {table});
    if (row.next()) listed = listed_of(table_in_row(row));
  });
  return sound ? std::move(listed) : Listed{table};
}

std::vector<Listed> list(Connection& database, const Selection& selection) {
  const Transaction one_moment(database, Connection::Access::read);
  std::vector<Listed> page;
  for (const Standing standing : {Standing::in_play, Standing::finished, Standing::imported}) {
    if (selection.standing.value_or(standing) == standing)
      add_page(database, selection, standing, page);
  }
  sort_latest_first(page);
  if (std::ssize(page) > selection.count) page.resize(selection.count);
  return page;
}

std::vector<std::string> flaws(Connection& database) {
  std::vector<std::string> found;
  const bool sound = reads_soundly([&] {
    for (Rows rows = database.query("PRAGMA main.integrity_check(10)"); rows.next();) {
      if (rows.text(0) != "ok") found.push_back(rows.text(0));
    }
    std::ranges::copy(damaged_entries(database), std::back_inserter(found));
  });
  if (!sound) found.emplace_back("a page is spoilt");
  return found;
}

}  // namespace parlour::sqlite

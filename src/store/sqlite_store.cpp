#include "store/sqlite_store.hpp"

#include <algorithm>
#include <limits>

#include "store/folder_lock.hpp"
#include "store/sqlite_reading.hpp"
#include "store/sqlite_schema.hpp"

namespace parlour {
namespace {

constexpr std::int64_t outages_kept = 100;

std::filesystem::path file_in(const std::filesystem::path& folder) {
  return std::filesystem::absolute(folder / "parlour.db");
}

template <typename Interface>
class Reading : public Interface {
 public:
  Reading(const std::filesystem::path& file, sqlite::Connection::Access access)
      : database_(file, access) {}

  std::optional<StoredTable> load(std::string_view table) final {
    return sqlite::load(database_, table);
  }
  std::optional<Listed> look_up(std::string_view table) final {
    return sqlite::look_up(database_, table);
  }
  std::vector<Listed> list(const Selection& selection) final {
    return sqlite::list(database_, selection);
  }
  std::vector<std::string> ids_beginning(std::string_view prefix, int most) final {
    return sqlite::ids_beginning(database_, prefix, most);
  }

  sqlite::Connection database_;
};

// One connection writes and checkpoints, since older SQLite has a rare race between two. The lock
// comes first, so that it is held for as long as the connection is open.
class SqliteStore final : private FolderLock, public Reading<Store> {
 public:
  SqliteStore(const std::filesystem::path& folder, const Summarise& summarise)
      : FolderLock(folder), Reading(file_in(folder), sqlite::Connection::Access::write) {
    const int format = sqlite::format_of(database_);
    if (format == 0) {
      std::error_code ignored;  // Some file systems have no permissions.
      using std::filesystem::perms;
      permissions(file_in(folder), perms::owner_read | perms::owner_write, ignored);
    }
    database_.run_script(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON");
    if (format < store_format_version) upgrade(format, summarise);
  }

  std::vector<bool> append(std::span<const Change> changes) override {
    sqlite::Transaction transaction(database_);
    std::vector<bool> stored;
    for (const Change& change : changes) {
      stored.push_back(std::ranges::all_of(change, [&](const Append& one) { return fits(one); }));
      if (!stored.back()) continue;
      for (const Append& one : change) write(one);
    }
    transaction.commit();
    return stored;
  }

  void erase(std::string_view table) override {
    sqlite::Transaction transaction(database_);
    remove(table);
    transaction.commit();
    // The write-ahead log still holds the pages as they were.
    database_.run("PRAGMA wal_checkpoint(TRUNCATE)");
  }

  std::optional<std::string> find_code(std::string_view code, Moment since) override {
    auto rows = database_.query(
        "SELECT id FROM tables WHERE code = ? AND latest >= ? ORDER BY key DESC LIMIT 1",
        {code, epoch_millis(since)});
    return rows.next() ? rows.text(0) : std::nullopt;
  }

  std::vector<std::string> tables_with_deadlines() override {
    std::vector<std::string> ids;
    auto rows =
        database_.query("SELECT id FROM tables WHERE deadline IS NOT NULL ORDER BY deadline");
    while (rows.next()) ids.push_back(rows.text(0).value_or(""));
    return ids;
  }

  std::int64_t table_count() override {
    return database_.number("SELECT count(*) FROM tables").value_or(0);
  }

  std::vector<Outage> beat(Moment now, Millis tolerance) override {
    sqlite::Transaction transaction(database_);
    const auto last = database_.number("SELECT at FROM heartbeat");
    if (last && now - moment_at(*last) > tolerance) {
      database_.run("INSERT INTO outages (began, ended) VALUES (?, ?)", {*last, epoch_millis(now)});
      database_.run("DELETE FROM outages WHERE key <= last_insert_rowid() - ?", {outages_kept});
    }
    database_.run("INSERT OR REPLACE INTO heartbeat VALUES (1, ?)", {epoch_millis(now)});
    std::vector<Outage> outages;
    for (auto rows = database_.query("SELECT began, ended FROM outages ORDER BY key");
         rows.next();) {
      outages.push_back({moment_at(rows.number(0)), moment_at(rows.number(1))});
    }
    transaction.commit();
    return outages;
  }

 private:
  void upgrade(int format, const Summarise& summarise) {
    sqlite::Transaction transaction(database_);
    sqlite::upgrade_schema(database_, format);
    for (const std::string& id : ids_beginning("", std::numeric_limits<int>::max())) {
      const auto summary = summarise(load(id).value());
      if (!summary) continue;
      database_.run("UPDATE tables SET card = ? WHERE id = ?", {summary->card, id});
      index_names(id, *summary);
    }
    transaction.commit();
  }

  void remove(std::string_view table) {
    database_.run("DELETE FROM events WHERE table_key = (SELECT key FROM tables WHERE id = ?)",
                  {table});
    database_.run("DELETE FROM players WHERE id = ?", {table});
    database_.run("DELETE FROM tables WHERE id = ?", {table});
  }

  void index_names(const std::string& table, const Summary& summary) {
    database_.run("DELETE FROM players WHERE id = ?", {table});
    for (const std::string& name : summary.names) {
      database_.run(
          "INSERT INTO players SELECT id, ?, game, standing, latest FROM tables WHERE id = ?",
          {name, table});
    }
  }

  bool fits(const Append& append) {
    if (append.code_free_since && find_code(append.summary.code, *append.code_free_since)) {
      return false;
    }
    const auto version =
        database_.number("SELECT version FROM tables WHERE id = ?", {append.table});
    return version.value_or(0) == append.after;
  }

  void write(const Append& append) {
    const Summary& summary = append.summary;
    if (append.replaces) remove(append.table);
    std::int64_t number = append.replaces ? 0 : append.after;
    const std::int64_t version = number + std::ssize(append.events);
    const auto key = database_.number(
        R"(INSERT INTO tables (id, game, code, version, standing, latest, deadline, secrets, card)
           VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
           ON CONFLICT (id) DO UPDATE
           SET version = ?4, standing = ?5, latest = ?6, deadline = ?7, secrets = ?8, card = ?9
           RETURNING key)",
        {append.table, summary.game, summary.code, version,
         static_cast<std::int64_t>(summary.standing), epoch_millis(summary.latest),
         summary.deadline ? epoch_millis(*summary.deadline) : sqlite::Value(), append.secrets,
         summary.card});
    index_names(append.table, summary);
    for (const std::string& event : append.events) {
      const bool answers = ++number == version && append.request;
      database_.run(
          "INSERT INTO events VALUES (?, ?, ?, ?)",
          {key.value(), number, event, answers ? sqlite::Value(*append.request) : sqlite::Value()});
    }
  }
};

}  // namespace

std::unique_ptr<Store> open_sqlite_store(const std::filesystem::path& folder,
                                         const Summarise& summarise) {
  return std::make_unique<SqliteStore>(folder, summarise);
}

std::unique_ptr<StoreReader> read_sqlite_store(const std::filesystem::path& folder) {
  using Access = sqlite::Connection::Access;
  std::error_code error;
  if (exists(file_in(folder), error) || error) {
    auto reader = std::make_unique<Reading<StoreReader>>(file_in(folder), Access::read);
    const int format = sqlite::format_of(reader->database_);
    if (format == store_format_version) return reader;
    if (format > 0) {
      throw StoreError(StoreError::Cause::older_format, "format " + std::to_string(format));
    }
  }
  auto empty = std::make_unique<Reading<StoreReader>>(":memory:", Access::write);
  sqlite::upgrade_schema(empty->database_, 0);
  return empty;
}

}  // namespace parlour

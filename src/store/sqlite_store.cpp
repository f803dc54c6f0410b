#include "store/sqlite_store.hpp"

#include <algorithm>

#include "store/folder_lock.hpp"
#include "store/sqlite.hpp"

namespace parlour {
namespace {

constexpr std::int64_t application_id = 0x50726c72;  // "Prlr"
constexpr std::int64_t outages_kept = 100;

constexpr const char* schema = R"(
  CREATE TABLE tables (
    key INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    game TEXT NOT NULL,
    code TEXT NOT NULL,
    version INTEGER NOT NULL,
    over INTEGER NOT NULL,
    latest INTEGER NOT NULL,
    deadline INTEGER,
    secrets TEXT NOT NULL);
  CREATE INDEX tables_by_code ON tables (code);
  CREATE INDEX tables_by_deadline ON tables (deadline) WHERE deadline IS NOT NULL;
  CREATE TABLE events (
    table_key INTEGER NOT NULL REFERENCES tables,
    number INTEGER NOT NULL,
    event TEXT NOT NULL,
    request TEXT,
    PRIMARY KEY (table_key, number)) WITHOUT ROWID;
  CREATE TABLE heartbeat (only_row INTEGER PRIMARY KEY CHECK (only_row = 1), at INTEGER NOT NULL);
  CREATE TABLE outages (key INTEGER PRIMARY KEY, began INTEGER NOT NULL, ended INTEGER NOT NULL);
)";

// One connection writes and checkpoints, since older SQLite has a rare race between two.
class SqliteStore final : public Store {
 public:
  explicit SqliteStore(const std::filesystem::path& folder)
      : lock_(folder), database_(std::filesystem::absolute(folder / "parlour.db")) {
    const bool is_new = database_.number("SELECT count(*) FROM sqlite_master") == 0;
    if (is_new) {
      std::error_code ignored;  // Some file systems have no permissions.
      using std::filesystem::perms;
      permissions(folder / "parlour.db", perms::owner_read | perms::owner_write, ignored);
    } else {
      refuse_other_formats();
    }
    database_.run_script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
    if (is_new) create_schema();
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

  std::optional<StoredTable> load(std::string_view table) override {
    auto found = database_.query("SELECT key, secrets FROM tables WHERE id = ?", {table});
    if (!found.next()) return std::nullopt;
    StoredTable stored{.secrets = found.text(1).value_or("")};
    auto rows = database_.query(
        "SELECT number, event, request FROM events WHERE table_key = ? ORDER BY number",
        {found.number(0)});
    while (rows.next()) {
      stored.events.push_back(rows.text(1).value_or(""));
      if (const auto request = rows.text(2)) stored.requests[*request] = rows.number(0);
    }
    return stored;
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
  void refuse_other_formats() {
    if (database_.number("PRAGMA application_id") != application_id) {
      throw StoreError(StoreError::Cause::not_a_store, "it belongs to another program");
    }
    const std::int64_t format = database_.number("PRAGMA user_version").value_or(0);
    if (format > store_format_version) {
      throw StoreError(StoreError::Cause::newer_format, "format " + std::to_string(format));
    }
  }

  void create_schema() {
    sqlite::Transaction transaction(database_);
    database_.run_script(schema);
    database_.run_script("PRAGMA application_id = " + std::to_string(application_id) +
                         "; PRAGMA user_version = " + std::to_string(store_format_version));
    transaction.commit();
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
    const std::int64_t version = append.after + std::ssize(append.events);
    const auto key = database_.number(
        R"(INSERT INTO tables (id, game, code, version, over, latest, deadline, secrets)
           VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
           ON CONFLICT (id) DO UPDATE SET version = ?4, over = ?5, latest = ?6, deadline = ?7, secrets = ?8
           RETURNING key)",
        {append.table, summary.game, summary.code, version, std::int64_t{summary.over ? 1 : 0},
         epoch_millis(summary.latest),
         summary.deadline ? epoch_millis(*summary.deadline) : sqlite::Value(), append.secrets});
    std::int64_t number = append.after;
    for (const std::string& event : append.events) {
      const bool answers = ++number == version && append.request;
      database_.run(
          "INSERT INTO events VALUES (?, ?, ?, ?)",
          {key.value(), number, event, answers ? sqlite::Value(*append.request) : sqlite::Value()});
    }
  }

  FolderLock lock_;
  sqlite::Connection database_;
};

}  // namespace

std::unique_ptr<Store> open_sqlite_store(const std::filesystem::path& folder) {
  return std::make_unique<SqliteStore>(folder);
}

}  // namespace parlour

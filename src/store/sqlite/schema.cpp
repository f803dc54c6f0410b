#include "store/sqlite/schema.hpp"

#include "store/sqlite/entries.hpp"
#include "store/sqlite/reading.hpp"
#include "store/sqlite/writing.hpp"
#include "store/sqlite_store.hpp"

namespace parlour::sqlite {
namespace {

constexpr std::int64_t application_id = 0x50726c72;  // "Prlr"
constexpr int first_with_checksums = 3;

constexpr const char* in_every_format = R"(
  CREATE TABLE events (
    table_key INTEGER NOT NULL REFERENCES tables,
    number INTEGER NOT NULL,
    event TEXT NOT NULL,
    request TEXT,
    PRIMARY KEY (table_key, number)) WITHOUT ROWID;
  CREATE TABLE heartbeat (only_row INTEGER PRIMARY KEY CHECK (only_row = 1), at INTEGER NOT NULL);
  CREATE TABLE outages (key INTEGER PRIMARY KEY, began INTEGER NOT NULL, ended INTEGER NOT NULL);
)";

// A log is its pack, if it has one, and then its rows in `events`. `rank` is `latest`, rounded
// down to the minute during play, so that few moves rewrite an index. The first nine columns of
// `tables` are those of every format, which salvage relies on.
void make_tables(Connection& database, const std::string& schema) {
  database.run_script("CREATE TABLE " + schema + R"(.tables (
      key INTEGER PRIMARY KEY,
      id TEXT NOT NULL UNIQUE,
      game TEXT NOT NULL,
      code TEXT NOT NULL,
      version INTEGER NOT NULL,
      standing INTEGER NOT NULL,
      latest INTEGER NOT NULL,
      deadline INTEGER,
      secrets TEXT NOT NULL,
      card TEXT NOT NULL,
      position TEXT NOT NULL,
      names BLOB NOT NULL,
      begun INTEGER NOT NULL,
      secrets_sum INTEGER NOT NULL,
      card_sum INTEGER NOT NULL,
      position_sum INTEGER NOT NULL,
      rank INTEGER NOT NULL);
    CREATE INDEX by_code ON tables (code);
    CREATE INDEX by_deadline ON tables (deadline) WHERE deadline IS NOT NULL;
    CREATE INDEX by_rank ON tables (standing, rank, id, game, names);
    CREATE INDEX unbegun ON tables (rank) WHERE begun = 0;
    CREATE TABLE )" + schema +
                      R"(.packs (table_key INTEGER PRIMARY KEY, events BLOB NOT NULL);
    CREATE TABLE )" + schema +
                      R"(.erased (id TEXT PRIMARY KEY, secrets TEXT NOT NULL) WITHOUT ROWID)");
}

void note_format(Connection& database) {
  database.run_script("PRAGMA application_id = " + std::to_string(application_id) +
                      "; PRAGMA user_version = " + std::to_string(store_format_version));
}

/// By key, the rows of an earlier format with new summaries, and without their events.
std::map<std::int64_t, WholeTable> summarised_rows(Connection& database,
                                                   const Summarise& summarise) {
  if (!summarise) throw StoreError(StoreError::Cause::older_format, "an earlier format");
  std::map<std::int64_t, WholeTable> tables;
  for (Rows row = database.query("SELECT * FROM tables"); row.next();) {
    StoredTable stored{.secrets = row.text(8), .version = static_cast<int>(row.number(4))};
    load_event_rows(database, row.number(0), 0, stored);
    const Summary if_damaged{row.text(2), row.text(3), static_cast<Standing>(row.number(5)),
                             moment_at(row.number(6))};
    tables[row.number(0)] = {row.text(1),
                             summarise(stored).value_or(if_damaged),
                             {.secrets = stored.secrets, .version = stored.version}};
    tables[row.number(0)].summary.begun = true;  // It was stored to be kept for ever.
  }
  return tables;
}

void add_rows(Connection& database, const std::map<std::int64_t, WholeTable>& tables) {
  for (const auto& [key, table] : tables) {
    put_row(database, key, table.id, table.stored.version, table.summary, table.stored.secrets);
  }
}

}  // namespace

int format_of(Connection& database) {
  if (database.number("SELECT count(*) FROM main.sqlite_master") == 0) {
    throw StoreError(StoreError::Cause::not_a_store, "it is empty");
  }
  const std::int64_t format = database.number("PRAGMA user_version").value_or(0);
  if (database.number("PRAGMA application_id") != application_id || format < 1) {
    throw StoreError(StoreError::Cause::not_a_store, "it belongs to another program");
  }
  if (format > store_format_version) {
    throw StoreError(StoreError::Cause::newer_format, "format " + std::to_string(format));
  }
  return static_cast<int>(format);
}

void make_schema(Connection& database) {
  make_tables(database, "main");
  make_collections(database, "main");
  database.run_script(in_every_format);
  note_format(database);
}

void upgrade(Connection& database, const Summarise& summarise) {
  // Read first, since SQLite refuses to write in a transaction that has met a spoilt page.
  const bool needs_rows = format_of(database) < first_with_checksums;
  std::map<std::int64_t, WholeTable> tables;
  if (needs_rows) tables = summarised_rows(database, summarise);
  Transaction transaction(database);
  if (needs_rows) {
    database.run_script("DROP TABLE IF EXISTS players; DROP TABLE tables");
    make_tables(database, "main");
    add_rows(database, tables);
  }
  make_collections(database, "main");
  note_format(database);
  transaction.commit();
}

// Temporary tables hide the file's own.
void upgrade_in_memory(Connection& database, const Summarise& summarise) {
  database.run_script("PRAGMA temp_store = MEMORY");
  make_collections(database, "temp");
  if (format_of(database) >= first_with_checksums) return;
  const auto tables = summarised_rows(database, summarise);
  make_tables(database, "temp");
  add_rows(database, tables);
  // An older server may be adding events meanwhile.
  database.run_script(R"(CREATE TEMP VIEW events AS SELECT * FROM main.events
      WHERE number <= (SELECT version FROM temp.tables WHERE key = table_key))");
}

}  // namespace parlour::sqlite

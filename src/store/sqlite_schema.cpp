#include "store/sqlite_schema.hpp"

#include <array>

#include "store/sqlite_store.hpp"

namespace parlour::sqlite {
namespace {

constexpr std::int64_t application_id = 0x50726c72;  // "Prlr"

constexpr const char* format_1 = R"(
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

// The indexes are in the order of a list, so that a page reads few more rows than it shows.
constexpr const char* format_2 = R"(
  ALTER TABLE tables RENAME COLUMN "over" TO standing;
  ALTER TABLE tables ADD COLUMN card TEXT NOT NULL DEFAULT '';
  CREATE INDEX tables_by_game ON tables (game, standing, latest, id);
  CREATE TABLE players (
    id TEXT NOT NULL REFERENCES tables (id),
    name TEXT NOT NULL,
    game TEXT NOT NULL,
    standing INTEGER NOT NULL,
    latest INTEGER NOT NULL,
    PRIMARY KEY (id, name)) WITHOUT ROWID;
  CREATE INDEX players_by_name ON players (name, game, standing, latest, id);
)";

constexpr std::array<const char*, store_format_version> steps{format_1, format_2};

}  // namespace

int format_of(Connection& database) {
  if (database.number("SELECT count(*) FROM sqlite_master") == 0) return 0;
  const std::int64_t format = database.number("PRAGMA user_version").value_or(0);
  if (database.number("PRAGMA application_id") != application_id || format < 1) {
    throw StoreError(StoreError::Cause::not_a_store, "it belongs to another program");
  }
  if (format > store_format_version) {
    throw StoreError(StoreError::Cause::newer_format, "format " + std::to_string(format));
  }
  return static_cast<int>(format);
}

void upgrade_schema(Connection& database, int format) {
  for (const char* step : std::span(steps).subspan(format)) database.run_script(step);
  database.run_script("PRAGMA application_id = " + std::to_string(application_id) +
                      "; PRAGMA user_version = " + std::to_string(store_format_version));
}

}  // namespace parlour::sqlite

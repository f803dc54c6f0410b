#include "store/sqlite/entries.hpp"

#include "store/row.hpp"

namespace parlour::sqlite {
namespace {

CollectionSize size_of(Connection& database, const std::string& name) {
  Rows row = database.query("SELECT version, count, bytes FROM collections WHERE name = ?", {name});
  return row.next() ? CollectionSize{name, row.number(0), row.number(1), row.number(2)}
                    : CollectionSize{name};
}

void write_entries(Connection& database, const Put& one) {
  CollectionSize size = size_of(database, one.collection);
  for (const Entry& entry : one.entries) {
    size.add(entry,
             database.number(
                 "SELECT length(CAST(value AS BLOB)) FROM entries WHERE key = ? AND collection = ?",
                 {entry.key, size.name}));
    database.run(
        "REPLACE INTO entries VALUES (?, ?, ?, ?, ?)",
        {size.name, entry.key, size.version, entry.value, entry_checksum(size.name, entry)});
  }
  if (one.entries.empty()) return;
  database.run("REPLACE INTO collections VALUES (?, ?, ?, ?)",
               {size.name, size.version, size.count, size.bytes});
}

}  // namespace

// Salvage knows an entry by the order of its columns.
void make_collections(Connection& database, const std::string& schema) {
  database.run_script("CREATE TABLE " + schema + R"(.entries (
      collection TEXT NOT NULL,
      key TEXT NOT NULL,
      sequence INTEGER NOT NULL,
      value TEXT NOT NULL,
      sum INTEGER NOT NULL,
      UNIQUE (key, collection));
    CREATE INDEX by_sequence ON entries (collection, sequence, key);
    CREATE TABLE )" + schema +
                      R"(.collections (
      name TEXT PRIMARY KEY,
      version INTEGER NOT NULL,
      count INTEGER NOT NULL,
      bytes INTEGER NOT NULL) WITHOUT ROWID)");
}

std::vector<Entry> entries(Connection& database, const EntryRange& range) {
  const std::string end = past_prefix(range.prefix);
  Rows rows = database.query("SELECT " PARLOUR_ENTRY_COLUMNS R"( FROM entries INDEXED BY by_sequence
        WHERE collection = ? AND sequence > ? AND key >= ? AND key < ? ORDER BY sequence)",
                             {range.collection, range.after, range.prefix, end});
  std::vector<Entry> found;
  for (std::int64_t bytes = 0; bytes < range.bytes && rows.next();) {
    const Entry& entry = found.emplace_back(entry_in_row(rows));
    bytes += std::ssize(entry.key) + std::ssize(entry.value);
  }
  return found;
}

std::vector<Entry> find_entries(Connection& database, std::string_view collection,
                                std::span<const std::string> keys) {
  std::vector<Entry> found;
  for (const std::string& key : keys) {
    Rows row = database.query("SELECT " PARLOUR_ENTRY_COLUMNS
                              " FROM entries WHERE key = ? AND collection = ? AND value != ''",
                              {key, collection});
    if (row.next()) found.push_back(entry_in_row(row));
  }
  std::erase_if(found, [](const Entry& entry) { return entry.value.empty(); });
  return found;
}

std::vector<CollectionSize> collections(Connection& database, std::string_view prefix) {
  const std::string end = past_prefix(prefix);
  std::vector<CollectionSize> found;
  for (Rows row = database.query(
           "SELECT * FROM collections WHERE name >= ? AND name < ? ORDER BY 1", {prefix, end});
       row.next();) {
    found.push_back({row.text(0), row.number(1), row.number(2), row.number(3)});
  }
  return found;
}

std::vector<std::string> damaged_entries(Connection& database) {
  std::vector<std::string> found;
  for (Rows row = database.query("SELECT " PARLOUR_ENTRY_COLUMNS " FROM entries"); row.next();) {
    if (const auto flaw = flaw_in_entry_row(row)) found.push_back(*flaw);
  }
  return found;
}

bool put(Connection& database, std::span<const Put> puts) {
  for (const Put& one : puts) {
    if (one.after && one.after != size_of(database, one.collection).version) return false;
  }
  for (const Put& one : puts) write_entries(database, one);
  return true;
}

void remove_entries_of(Connection& database, std::string_view table) {
  const auto names =
      database.query("SELECT collection FROM entries WHERE key = ? AND value != ''", {table})
          .first_column();
  for (const std::string& name : names) write_entries(database, {name, {{std::string(table)}}});
}

void erase_collections(Connection& database, std::string_view prefix) {
  const std::string end = past_prefix(prefix);
  database.run("DELETE FROM entries WHERE collection >= ? AND collection < ?", {prefix, end});
  database.run("DELETE FROM collections WHERE name >= ? AND name < ?", {prefix, end});
}

}  // namespace parlour::sqlite

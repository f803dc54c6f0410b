#include "store/postgres/entries.hpp"

#include <utility>

#include "store/row.hpp"

namespace parlour::postgres {
namespace {

std::vector<Entry> entries_in(Rows rows) {
  std::vector<Entry> found;
  while (rows.next()) found.push_back(entry_in_row(rows));
  return found;
}

CollectionSize size_in(const Rows& row) {
  return {row.text(0), row.number(1), row.number(2), row.number(3)};
}

/// Until the commit, so that sequence numbers become visible in their order. Every server locks in
/// the same order, and after any tables, so none can deadlock another.
std::map<std::string, CollectionSize> lock_collections(Connection& database,
                                                       std::span<const Put> puts) {
  Texts names;
  for (const Put& one : puts) names.add(one.collection);
  std::map<std::string, CollectionSize> sizes;
  for (Rows rows = database.query(
           R"(INSERT INTO parlour.collections
              SELECT DISTINCT name, 0, 0, 0 FROM unnest($1::bytea[]) AS name ORDER BY 1
              ON CONFLICT (name) DO UPDATE SET name = excluded.name RETURNING *)",
           {names});
       rows.next();) {
    sizes[rows.text(0)] = size_in(rows);
  }
  return sizes;
}

/// The latest value of each key goes in, in the order that they were given.
void write_entries(Connection& database, CollectionSize size, std::span<const Put> puts) {
  Texts all_keys;
  for (const Put& one : puts) {
    if (one.collection != size.name) continue;
    for (const Entry& entry : one.entries) all_keys.add(entry.key);
  }
  std::map<std::string, std::optional<std::int64_t>> lengths;
  for (Rows rows = database.query(R"(SELECT key, length(value)::bigint FROM parlour.entries
                                     WHERE key = ANY($1::bytea[]) AND collection = $2::bytea)",
                                  {all_keys, size.name});
       rows.next();) {
    lengths[rows.text(0)] = rows.number(1);
  }
  std::map<std::string_view, std::pair<const Entry*, std::int64_t>> latest;
  for (const Put& one : puts) {
    if (one.collection != size.name) continue;
    for (const Entry& entry : one.entries) {
      size.add(entry, std::exchange(lengths[entry.key], std::ssize(entry.value)));
      latest[entry.key] = {&entry, size.version};
    }
  }
  Texts keys, values;
  Numbers sequences, sums;
  for (const auto& [key, written] : latest) {
    keys.add(key);
    sequences.add(written.second);
    values.add(written.first->value);
    sums.add(entry_checksum(size.name, *written.first));
  }
  database.query(
      R"(WITH counted AS (UPDATE parlour.collections
           SET (version, count, bytes) = ($6::bigint, $7::bigint, $8::bigint) WHERE name = $1::bytea)
         INSERT INTO parlour.entries
         SELECT $1::bytea, * FROM unnest($2::bytea[], $3::bigint[], $4::bytea[], $5::bigint[])
         ON CONFLICT (key, collection) DO UPDATE
           SET (sequence, value, sum) = (excluded.sequence, excluded.value, excluded.sum))",
      {size.name, keys, sequences, values, sums, size.version, size.count, size.bytes});
}

}  // namespace

std::vector<Entry> entries(Connection& database, const EntryRange& range) {
  return entries_in(database.query(
      "SELECT " PARLOUR_ENTRY_COLUMNS R"( FROM (
         SELECT *, sum(length(key) + length(value)) OVER (ORDER BY sequence)
                     - length(key) - length(value) AS before
         FROM parlour.entries WHERE collection = $1::bytea AND sequence > $2::bigint
           AND key >= $3::bytea AND key < $4::bytea) AS counted
       WHERE before < $5::bigint ORDER BY sequence)",
      {range.collection, range.after, range.prefix, past_prefix(range.prefix), range.bytes}));
}

std::vector<Entry> find_entries(Connection& database, std::string_view collection,
                                std::span<const std::string> keys) {
  Texts wanted;
  for (const std::string& key : keys) wanted.add(key);
  auto found = entries_in(database.query(
      "SELECT " PARLOUR_ENTRY_COLUMNS
      " FROM parlour.entries WHERE key = ANY($1::bytea[]) AND collection = $2::bytea",
      {wanted, collection}));
  std::erase_if(found, [](const Entry& entry) { return entry.value.empty(); });
  return found;
}

std::vector<CollectionSize> collections(Connection& database, std::string_view prefix) {
  std::vector<CollectionSize> found;
  for (Rows rows = database.query(R"(SELECT * FROM parlour.collections
             WHERE name >= $1::bytea AND name < $2::bytea AND version > 0 ORDER BY 1)",
                                  {prefix, past_prefix(prefix)});
       rows.next();) {
    found.push_back(size_in(rows));
  }
  return found;
}

std::vector<std::string> damaged_entries(Connection& database) {
  std::vector<std::string> found;
  for (const CollectionSize& collection : collections(database, "")) {
    for (Rows row = database.query("SELECT " PARLOUR_ENTRY_COLUMNS
                                   " FROM parlour.entries WHERE collection = $1::bytea",
                                   {collection.name});
         row.next();) {
      if (const auto flaw = flaw_in_entry_row(row)) found.push_back(*flaw);
    }
  }
  return found;
}

bool put(Connection& database, std::span<const Put> puts) {
  if (puts.empty()) return true;
  const auto sizes = lock_collections(database, puts);
  for (const Put& one : puts) {
    if (one.after && one.after != sizes.at(one.collection).version) return false;
  }
  for (const auto& size : sizes) write_entries(database, size.second, puts);
  return true;
}

void remove_entries_of(Connection& database, std::span<const std::string> tables) {
  if (tables.empty()) return;
  Texts ids;
  for (const std::string& table : tables) ids.add(table);
  std::vector<Put> removals;
  for (Rows rows = database.query("SELECT collection, key FROM parlour.entries WHERE key = "
                                  "ANY($1::bytea[]) AND value != ''",
                                  {ids});
       rows.next();) {
    removals.push_back({rows.text(0), {{rows.text(1)}}});
  }
  put(database, removals);
}

void erase_collections(Connection& database, std::string_view prefix) {
  const std::string end = past_prefix(prefix);
  database.query("DELETE FROM parlour.collections WHERE name >= $1::bytea AND name < $2::bytea",
                 {prefix, end});
  database.query(
      "DELETE FROM parlour.entries WHERE collection >= $1::bytea AND collection < $2::bytea",
      {prefix, end});
}

}  // namespace parlour::postgres

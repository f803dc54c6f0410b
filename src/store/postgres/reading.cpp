#include "store/postgres/reading.hpp"

#include "store/row.hpp"

namespace parlour::postgres {
namespace {

std::vector<Listed> listed_in(Rows rows) {
  std::vector<Listed> tables;
  while (rows.next()) tables.push_back(listed_of(table_in_row(rows)));
  return tables;
}

std::map<std::string, std::string> pairs_in(Rows rows) {
  std::map<std::string, std::string> pairs;
  while (rows.next()) pairs.emplace(rows.text(0), rows.text(1));
  return pairs;
}

Texts column_of(std::span<const std::string> ids) {
  Texts column;
  for (const std::string& id : ids) column.add(id);
  return column;
}

void add_event_row(const Rows& row, int first_column, StoredTable& into) {
  into.events.push_back(row.text(first_column + 1));
  if (!row.has(first_column + 2)) return;
  into.requests[row.text(first_column + 2)] = static_cast<int>(row.number(first_column));
}

/// Hands over the rows of `page_sql`, which ends each with its key, with their events.
void read_pages(Connection& database, const char* page_sql, int key_column,
                const std::function<WholeTable(const Rows&)>& table_in, const TakeTable& take) {
  for (std::int64_t last_key = 0;;) {
    std::map<std::int64_t, WholeTable> page;
    for (Rows rows = database.query(page_sql, {last_key}); rows.next();) {
      page[rows.number(key_column)] = table_in(rows);
    }
    if (page.empty()) return;
    for (Rows rows = database.query(
             R"(SELECT table_key, number, event, request FROM parlour.events
                WHERE table_key > $1::bigint AND table_key <= $2::bigint ORDER BY 1, 2)",
             {last_key, page.rbegin()->first});
         rows.next();) {
      add_event_row(rows, 1, page.at(rows.number(0)).stored);
    }
    last_key = page.rbegin()->first;
    for (auto& entry : page) take(std::move(entry.second));
  }
}

std::pair<Texts, Numbers> columns_of(std::span<const LogPlace> places) {
  std::pair<Texts, Numbers> columns;
  for (const LogPlace& place : places) {
    columns.first.add(place.table);
    columns.second.add(place.version);
  }
  return columns;
}

}  // namespace

// One statement, so that a table's row and its events are of the same moment.
std::vector<std::optional<StoredTable>> load_since(Connection& database,
                                                   std::span<const LogPlace> places) {
  const auto [ids, versions] = columns_of(places);
  std::vector<std::optional<StoredTable>> tables(places.size());
  for (Rows rows = database.query(
           R"(SELECT place, part.* FROM unnest($1::bytea[], $2::bigint[]) WITH ORDINALITY
                AS mark (id, version, place)
              JOIN parlour.tables t USING (id), LATERAL (
                SELECT 0::bigint AS number, t.secrets,
                  CASE WHEN packed > mark.version THEN pack END, t.version, secrets_sum
                UNION ALL SELECT number, event, request, NULL, NULL FROM parlour.events
                WHERE table_key = t.key AND number > mark.version ORDER BY number) part
              ORDER BY place, number)",
           {ids, versions});
       rows.next();) {
    const std::size_t index = rows.number(0) - 1;
    std::optional<StoredTable>& table = tables.at(index);
    if (table) {
      add_event_row(rows, 1, *table);
      continue;
    }
    table = {.secrets = rows.text(2), .version = static_cast<int>(rows.number(4))};
    if (secrets_checksum(places[index].table, table->secrets) != rows.number(5))
      table->secrets.clear();
    if (rows.has(3)) unpack_events(rows.text(3), places[index].version, *table);
  }
  return tables;
}

std::vector<std::string> moved_on(Connection& database, std::span<const LogPlace> places) {
  const auto [ids, versions] = columns_of(places);
  Rows rows = database.query(
      R"(SELECT id FROM unnest($1::bytea[], $2::bigint[]) AS mark (id, version)
         WHERE version IS DISTINCT FROM (SELECT version FROM parlour.tables WHERE id = mark.id))",
      {ids, versions});
  return rows.first_column();
}

std::optional<Moment> last_beat(Connection& database) {
  Rows last = database.query("SELECT at FROM parlour.heartbeat");
  return last.next() && last.has(0) ? std::optional(moment_at(last.number(0))) : std::nullopt;
}

std::vector<Outage> outages(Connection& database) {
  std::vector<Outage> found;
  for (Rows rows = database.query("SELECT began, ended FROM parlour.outages ORDER BY began");
       rows.next();) {
    found.push_back({moment_at(rows.number(0)), moment_at(rows.number(1))});
  }
  return found;
}

StoreNotes read_all(Connection& database, const TakeTable& take) {
  const auto table_in = [](const Rows& row) {
    WholeTable table = table_in_row(row);
    if (row.has(15)) unpack_events(row.text(15), 0, table.stored);
    return table;
  };
  read_pages(database,
             "SELECT " PARLOUR_ROW_COLUMNS
             ", pack, key FROM parlour.tables WHERE key > $1::bigint ORDER BY key LIMIT 100",
             16, table_in, take);
  return {last_beat(database), outages(database),
          pairs_in(database.query("SELECT id, secrets FROM parlour.erased"))};
}

StoreNotes read_format_1(Connection& database, const Summarise& summarise, const TakeTable& take) {
  const auto table_in = [](const Rows& row) {
    return WholeTable{
        row.text(0),
        {row.text(1), row.text(2), static_cast<Standing>(row.number(3)), moment_at(row.number(4))},
        {.secrets = row.text(5), .version = static_cast<int>(row.number(6))}};
  };
  read_pages(database, R"(SELECT id, game, code, standing, latest, secrets, version, key
                          FROM parlour.tables WHERE key > $1::bigint ORDER BY key LIMIT 100)",
             7, table_in, [&](WholeTable table) {
               if (!summarise) throw StoreError(StoreError::Cause::older_format, "format 1");
               table.summary = summarise(table.stored).value_or(table.summary);
               table.summary.begun = true;  // It was stored to be kept for ever.
               take(std::move(table));
             });
  return {last_beat(database), outages(database)};
}

std::vector<Listed> look_up(Connection& database, std::span<const std::string> tables) {
  return listed_in(database.query("SELECT " PARLOUR_ROW_COLUMNS
                                  " FROM parlour.tables WHERE id = ANY($1::bytea[])",
                                  {column_of(tables)}));
}

std::map<std::string, std::string> erased_secrets(Connection& database,
                                                  std::span<const std::string> tables) {
  return pairs_in(database.query(
      "SELECT id, secrets FROM parlour.erased WHERE id = ANY($1::bytea[])", {column_of(tables)}));
}

std::vector<Listed> list(Connection& database, const Selection& selection) {
  const Listed after = selection.after.value_or(Listed{.latest = Moment::max()});
  const std::string name = selection.name.empty() ? "" : joined_names({selection.name});
  const std::int64_t standing = selection.standing ? static_cast<int>(*selection.standing) : -1;
  return listed_in(database.query(
      "SELECT " PARLOUR_ROW_COLUMNS R"( FROM parlour.tables
         WHERE (latest, id) < ($1::bigint, $2::bytea) AND $3::bytea IN ('', game)
           AND $4::bigint IN (-1, standing) AND position($5::bytea IN names) > 0
         ORDER BY latest DESC, id DESC LIMIT $6::bigint)",
      {epoch_millis(after.latest), after.id, selection.game, standing, name, selection.count}));
}

}  // namespace parlour::postgres

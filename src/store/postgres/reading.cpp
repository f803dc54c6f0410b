#include "store/postgres/reading.hpp"

#include <sstream>

namespace parlour::postgres {
namespace {

Listed listed_in(const Rows& row) {
  return {row.text(0), moment_at(row.number(1)), row.text(2), row.text(3)};
}

WholeTable table_in(const Rows& row) {
  WholeTable table;
  table.id = row.text(1);
  Summary& summary = table.summary;
  summary.game = row.text(2);
  summary.code = row.text(3);
  summary.standing = static_cast<Standing>(row.number(4));
  summary.latest = moment_at(row.number(5));
  if (row.has(6)) summary.deadline = moment_at(row.number(6));
  summary.card = row.text(7);
  std::istringstream names(row.text(8));
  for (std::string name; std::getline(names, name, '\0');) {
    if (!name.empty()) summary.names.insert(name);
  }
  return table;
}

std::pair<Texts, Numbers> columns_of(std::span<const Mark> marks) {
  std::pair<Texts, Numbers> columns;
  for (const Mark& mark : marks) {
    columns.first.add(mark.table);
    columns.second.add(mark.version);
  }
  return columns;
}

}  // namespace

std::string joined_names(const std::set<std::string>& names) {
  std::string joined(1, '\0');
  for (const std::string& name : names) joined.append(name).push_back('\0');
  return joined;
}

// One statement, so that a table's row and its events are of the same moment.
std::vector<std::optional<StoredTable>> load_since(Connection& database,
                                                   std::span<const Mark> marks) {
  const auto [ids, versions] = columns_of(marks);
  std::vector<std::optional<StoredTable>> tables(marks.size());
  for (Rows rows = database.query(
           R"(SELECT place, part.* FROM unnest($1::bytea[], $2::bigint[]) WITH ORDINALITY
                AS mark (id, version, place)
              JOIN parlour.tables t USING (id), LATERAL (
                SELECT 0::bigint AS number, t.secrets, NULL::bytea, t.version
                UNION ALL SELECT number, event, request, NULL FROM parlour.events
                WHERE table_key = t.key AND number > mark.version ORDER BY number) part
              ORDER BY place, number)",
           {ids, versions});
       rows.next();) {
    std::optional<StoredTable>& table = tables.at(rows.number(0) - 1);
    if (!table) {
      table = {.secrets = rows.text(2), .version = static_cast<int>(rows.number(4))};
      continue;
    }
    table->events.push_back(rows.text(2));
    if (rows.has(3)) table->requests[rows.text(3)] = static_cast<int>(rows.number(1));
  }
  return tables;
}

std::vector<std::string> moved_on(Connection& database, std::span<const Mark> marks) {
  const auto [ids, versions] = columns_of(marks);
  Rows rows = database.query(
      R"(SELECT id FROM unnest($1::bytea[], $2::bigint[]) AS mark (id, version)
         WHERE version IS DISTINCT FROM (SELECT version FROM parlour.tables WHERE id = mark.id))",
      {ids, versions});
  return rows.first_column();
}

std::vector<Outage> outages(Connection& database) {
  std::vector<Outage> found;
  for (Rows rows = database.query("SELECT began, ended FROM parlour.outages ORDER BY began");
       rows.next();) {
    found.push_back({moment_at(rows.number(0)), moment_at(rows.number(1))});
  }
  return found;
}

Heartbeat read_all(Connection& database, const std::function<void(WholeTable)>& take) {
  Transaction one_moment(database, Transaction::Kind::snapshot);
  // It locks no row, and `take` may be slow.
  database.query("SET LOCAL idle_in_transaction_session_timeout = 0");
  std::int64_t last_key = 0;
  for (bool more = true; more;) {
    std::vector<WholeTable> page;
    std::vector<Mark> marks;
    for (Rows rows = database.query(
             R"(SELECT key, id, game, code, standing, latest, deadline, card, names
                FROM parlour.tables WHERE key > $1::bigint ORDER BY key LIMIT 100)",
             {last_key});
         rows.next();) {
      last_key = rows.number(0);
      marks.push_back({page.emplace_back(table_in(rows)).id});
    }
    auto logs = load_since(database, marks);
    for (std::size_t index = 0; index < page.size(); ++index) {
      page[index].stored = std::move(logs[index].value());
      take(std::move(page[index]));
    }
    more = !page.empty();
  }
  Heartbeat heartbeat{.outages = outages(database)};
  if (Rows last = database.query("SELECT at FROM parlour.heartbeat"); last.next() && last.has(0)) {
    heartbeat.last = moment_at(last.number(0));
  }
  one_moment.commit();
  return heartbeat;
}

std::optional<Listed> look_up(Connection& database, std::string_view table) {
  Rows row = database.query(
      "SELECT id, latest, card, secrets FROM parlour.tables WHERE id = $1::bytea", {table});
  return row.next() ? std::optional(listed_in(row)) : std::nullopt;
}

std::vector<Listed> list(Connection& database, const Selection& selection) {
  const Listed after = selection.after.value_or(Listed{.latest = Moment::max()});
  const std::string name = selection.name.empty() ? "" : joined_names({selection.name});
  const std::int64_t standing = selection.standing ? static_cast<int>(*selection.standing) : -1;
  std::vector<Listed> page;
  for (Rows rows = database.query(
           R"(SELECT id, latest, card, secrets FROM parlour.tables
              WHERE (latest, id) < ($1::bigint, $2::bytea) AND $3::bytea IN ('', game)
                AND $4::bigint IN (-1, standing) AND position($5::bytea IN names) > 0
              ORDER BY latest DESC, id DESC LIMIT $6::bigint)",
           {epoch_millis(after.latest), after.id, selection.game, standing, name, selection.count});
       rows.next();) {
    page.push_back(listed_in(rows));
  }
  return page;
}

}  // namespace parlour::postgres

#include "store/sqlite_writing.hpp"

#include "store/sqlite_reading.hpp"

namespace parlour::sqlite {
namespace {

Value deadline_in(const Summary& summary) {
  return summary.deadline ? epoch_millis(*summary.deadline) : Value();
}

std::int64_t add_table(Connection& database, const std::string& id, const Summary& summary,
                       std::int64_t version, const std::string& secrets) {
  database.run(
      R"(INSERT INTO tables (id, game, code, version, standing, latest, deadline, secrets, card)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?))",
      {id, summary.game, summary.code, version, static_cast<std::int64_t>(summary.standing),
       epoch_millis(summary.latest), deadline_in(summary), secrets, summary.card});
  const std::int64_t key = database.number("SELECT last_insert_rowid()").value();
  index_names(database, id, summary);
  return key;
}

bool plays_on_with_the_same_names(Connection& database, const Append& append) {
  const Summary& summary = append.summary;
  return summary.standing == Standing::in_play &&
         std::ranges::equal(
             summary.names,
             texts_in(database.query("SELECT name FROM players WHERE id = ? AND standing = 0",
                                     {append.table})));
}

std::int64_t update_table(Connection& database, const Append& append, std::int64_t version) {
  const Summary& summary = append.summary;
  const auto key = database.number("SELECT key FROM tables WHERE id = ?", {append.table}).value();
  database.run(
      R"(UPDATE tables SET version = ?, standing = ?, latest = ?, deadline = ?, secrets = ?, card = ?
         WHERE key = ?)",
      {version, static_cast<std::int64_t>(summary.standing), epoch_millis(summary.latest),
       deadline_in(summary), append.secrets, summary.card, key});
  if (!plays_on_with_the_same_names(database, append)) index_names(database, append.table, summary);
  return key;
}

void add_event(Connection& database, std::int64_t key, std::int64_t number, std::string_view event,
               Value request) {
  database.run("INSERT INTO events VALUES (?, ?, ?, ?)", {key, number, event, request});
}

}  // namespace

void write(Connection& database, const Append& append) {
  if (append.replaces) remove(database, append.table);
  std::int64_t number = append.replaces ? 0 : append.after;
  const std::int64_t version = number + std::ssize(append.events);
  const std::int64_t key =
      number == 0 ? add_table(database, append.table, append.summary, version, append.secrets)
                  : update_table(database, append, version);
  for (const std::string& event : append.events) {
    const bool answers = ++number == version && append.request;
    add_event(database, key, number, event, answers ? Value(*append.request) : Value());
  }
}

void remove(Connection& database, std::string_view table) {
  database.run("DELETE FROM events WHERE table_key = (SELECT key FROM tables WHERE id = ?)",
               {table});
  database.run("DELETE FROM players WHERE id = ?", {table});
  database.run("DELETE FROM tables WHERE id = ?", {table});
}

void index_names(Connection& database, const std::string& table, const Summary& summary) {
  database.run("DELETE FROM players WHERE id = ?", {table});
  for (const std::string& name : summary.names) {
    database.run(
        "INSERT INTO players SELECT id, ?, game, standing, latest FROM tables WHERE id = ?",
        {name, table});
  }
}

void note_beat(Connection& database, Moment now) {
  database.run("INSERT OR REPLACE INTO heartbeat VALUES (1, ?)", {epoch_millis(now)});
}

void note_outage(Connection& database, Outage outage) {
  database.run("INSERT INTO outages (began, ended) VALUES (?, ?)",
               {epoch_millis(outage.from), epoch_millis(outage.to)});
  database.run("DELETE FROM outages WHERE key <= last_insert_rowid() - ?",
               {std::int64_t{outages_kept}});
}

std::int64_t copy_in(Connection& database, StoreReader& source) {
  if (database.number("SELECT 1 FROM tables LIMIT 1")) {
    throw StoreError(StoreError::Cause::not_empty, "it has games");
  }
  std::int64_t count = 0;
  const Heartbeat copied = source.read_all([&](const WholeTable& table) {
    const StoredTable& stored = table.stored;
    const auto key = add_table(database, table.id, table.summary, stored.version, stored.secrets);
    std::map<std::int64_t, Value> requests;
    for (const auto& [request, number] : stored.requests) requests[number] = request;
    for (std::int64_t number = 1; number <= std::ssize(stored.events); ++number) {
      add_event(database, key, number, stored.events[number - 1], requests[number]);
    }
    ++count;
  });
  database.run_script("DELETE FROM heartbeat; DELETE FROM outages");
  if (copied.last) note_beat(database, *copied.last);
  for (const Outage& outage : copied.outages) note_outage(database, outage);
  return count;
}

}  // namespace parlour::sqlite

#include "store/sqlite_reading.hpp"

namespace parlour::sqlite {
namespace {

Listed listed_in(const Rows& row) {
  Listed listed;
  listed.id = row.text(0).value_or("");
  listed.latest = moment_at(row.number(1));
  listed.card = row.text(2).value_or("");
  listed.secrets = row.text(3).value_or("");
  return listed;
}

Rows page_of(Connection& database, const Selection& selection, std::string_view game,
             Standing standing) {
  const auto& after = selection.after;
  const char* sql = R"(SELECT id, latest, card, secrets FROM tables
      WHERE game = ?2 AND standing = ?3 AND (latest, id) < (?4, ?5)
      ORDER BY latest DESC, id DESC LIMIT ?6)";
  if (!selection.name.empty()) {
    // `players.latest` is not kept up during play, where it would cost every move four writes.
    sql = standing == Standing::in_play
              ? R"(SELECT id, t.latest, card, secrets FROM players p CROSS JOIN tables t USING (id)
                 WHERE name = ?1 AND p.game = ?2 AND p.standing = ?3 AND (t.latest, id) < (?4, ?5)
                 ORDER BY t.latest DESC, id DESC LIMIT ?6)"
              : R"(SELECT id, p.latest, card, secrets FROM players p CROSS JOIN tables USING (id)
                 WHERE name = ?1 AND p.game = ?2 AND p.standing = ?3 AND (p.latest, p.id) < (?4, ?5)
                 ORDER BY p.latest DESC, p.id DESC LIMIT ?6)";
  }
  return database.query(sql,
                        {selection.name, game, static_cast<std::int64_t>(standing),
                         epoch_millis(after ? after->latest : Moment::max()),
                         after ? std::string_view(after->id) : "", std::int64_t{selection.count}});
}

}  // namespace

std::vector<std::string> texts_in(Rows rows) {
  std::vector<std::string> texts;
  while (rows.next()) texts.push_back(rows.text(0).value_or(""));
  return texts;
}

// One step through the index for each, where DISTINCT would read it all.
std::vector<std::string> stored_games(Connection& database) {
  std::vector<std::string> games;
  for (std::string last;; games.push_back(last)) {
    auto row =
        database.query("SELECT game FROM tables WHERE game > ? ORDER BY game LIMIT 1", {last});
    if (!row.next()) return games;
    last = row.text(0).value_or("");
  }
}

std::optional<StoredTable> load(Connection& database, const Mark& mark) {
  auto found =
      database.query("SELECT key, secrets, version FROM tables WHERE id = ?", {mark.table});
  if (!found.next()) return std::nullopt;
  StoredTable stored{.secrets = found.text(1).value_or(""),
                     .version = static_cast<int>(found.number(2))};
  try {
    auto rows = database.query(
        "SELECT number, event, request FROM events WHERE table_key = ? AND number > ? ORDER BY 1",
        {found.number(0), std::int64_t{mark.version}});
    while (rows.next()) {
      stored.events.push_back(rows.text(1).value_or(""));
      if (const auto request = rows.text(2)) stored.requests[*request] = rows.number(0);
    }
  } catch (const StoreError& error) {
    // A spoilt page costs only the games that are on it, which come out short of their version.
    if (error.cause != StoreError::Cause::not_a_store) throw;
  }
  return stored;
}

Heartbeat heartbeat(Connection& database) {
  Heartbeat found;
  if (const auto last = database.number("SELECT at FROM heartbeat")) found.last = moment_at(*last);
  for (auto rows = database.query("SELECT began, ended FROM outages ORDER BY key"); rows.next();) {
    found.outages.push_back({moment_at(rows.number(0)), moment_at(rows.number(1))});
  }
  return found;
}

Heartbeat read_all(Connection& database, const std::function<void(WholeTable)>& take) {
  const Transaction one_moment(database, Connection::Access::read);
  for (auto rows = database.query(
           "SELECT id, game, code, standing, latest, deadline, card FROM tables ORDER BY key");
       rows.next();) {
    WholeTable table;
    table.id = rows.text(0).value_or("");
    Summary& summary = table.summary;
    summary.game = rows.text(1).value_or("");
    summary.code = rows.text(2).value_or("");
    summary.standing = static_cast<Standing>(rows.number(3));
    summary.latest = moment_at(rows.number(4));
    if (rows.text(5)) summary.deadline = moment_at(rows.number(5));
    summary.card = rows.text(6).value_or("");
    for (std::string& name :
         texts_in(database.query("SELECT name FROM players WHERE id = ?", {table.id}))) {
      summary.names.insert(std::move(name));
    }
    table.stored = load(database, {table.id}).value_or(StoredTable());
    take(std::move(table));
  }
  return heartbeat(database);
}

std::optional<Listed> look_up(Connection& database, std::string_view table) {
  auto row = database.query("SELECT id, latest, card, secrets FROM tables WHERE id = ?", {table});
  return row.next() ? std::optional(listed_in(row)) : std::nullopt;
}

// A page for each game and standing, merged: further indexes would cost every move a write.
std::vector<Listed> list(Connection& database, const Selection& selection) {
  std::vector<Listed> page;
  for (const std::string& game : stored_games(database)) {
    if (!selection.game.empty() && game != selection.game) continue;
    for (const Standing standing : {Standing::in_play, Standing::finished, Standing::imported}) {
      if (selection.standing.value_or(standing) != standing) continue;
      for (Rows rows = page_of(database, selection, game, standing); rows.next();) {
        page.push_back(listed_in(rows));
      }
    }
  }
  sort_latest_first(page);
  if (std::ssize(page) > selection.count) page.resize(selection.count);
  return page;
}

std::vector<std::string> ids_beginning(Connection& database, std::string_view prefix, int most) {
  std::vector<std::string> ids;
  auto rows = database.query("SELECT id FROM tables WHERE id >= ? ORDER BY id LIMIT ?",
                             {prefix, std::int64_t{most}});
  while (rows.next()) {
    if (const auto id = rows.text(0); id && id->starts_with(prefix)) ids.push_back(*id);
  }
  return ids;
}

}  // namespace parlour::sqlite

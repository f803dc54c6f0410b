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

/// One step through the index for each, where DISTINCT would read it all.
std::vector<std::string> stored_games(Connection& database) {
  std::vector<std::string> games;
  for (std::string last;; games.push_back(last)) {
    auto row =
        database.query("SELECT game FROM tables WHERE game > ? ORDER BY game LIMIT 1", {last});
    if (!row.next()) return games;
    last = row.text(0).value_or("");
  }
}

Rows page_of(Connection& database, const Selection& selection, std::string_view game,
             Standing standing) {
  const auto& after = selection.after;
  const char* sql =
      selection.name.empty()
          ? R"(SELECT id, latest, card, secrets FROM tables
             WHERE game = ?2 AND standing = ?3 AND (latest, id) < (?4, ?5)
             ORDER BY latest DESC, id DESC LIMIT ?6)"
          : R"(SELECT id, p.latest, card, secrets FROM players p CROSS JOIN tables USING (id)
             WHERE name = ?1 AND p.game = ?2 AND p.standing = ?3 AND (p.latest, p.id) < (?4, ?5)
             ORDER BY p.latest DESC, p.id DESC LIMIT ?6)";
  return database.query(sql,
                        {selection.name, game, static_cast<std::int64_t>(standing),
                         epoch_millis(after ? after->latest : Moment::max()),
                         after ? std::string_view(after->id) : "", std::int64_t{selection.count}});
}

}  // namespace

std::optional<StoredTable> load(Connection& database, std::string_view table) {
  auto found = database.query("SELECT key, secrets FROM tables WHERE id = ?", {table});
  if (!found.next()) return std::nullopt;
  StoredTable stored{.secrets = found.text(1).value_or("")};
  auto rows = database.query(
      "SELECT number, event, request FROM events WHERE table_key = ? ORDER BY number",
      {found.number(0)});
  while (rows.next()) {
    stored.events.push_back(rows.text(1).value_or(""));
    if (const auto request = rows.text(2)) stored.requests[*request] = rows.number(0);
  }
  return stored;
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

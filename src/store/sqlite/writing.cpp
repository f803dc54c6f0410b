#include "store/sqlite/writing.hpp"

#include "store/row.hpp"
#include "store/sqlite/entries.hpp"

namespace parlour::sqlite {
namespace {

Value deadline_in(const Summary& summary) {
  return summary.deadline ? epoch_millis(*summary.deadline) : Value();
}

std::int64_t rank_of(const Summary& summary) {
  const bool in_play = summary.standing == Standing::in_play;
  return epoch_millis(in_play ? Moment(std::chrono::floor<std::chrono::minutes>(summary.latest))
                              : summary.latest);
}

/// A table's row, as far as a writer must know it.
struct RowFound {
  std::optional<std::int64_t> key;
  std::int64_t version = 0;
  std::int64_t rank = 0;
};

RowFound find_row(Connection& database, std::string_view table) {
  Rows row = database.query("SELECT key, version, rank FROM tables WHERE id = ?", {table});
  return row.next() ? RowFound{row.number(0), row.number(1), row.number(2)} : RowFound();
}

void add_pack(Connection& database, std::int64_t key, const std::string& pack) {
  database.run("INSERT INTO packs VALUES (?, CAST(? AS BLOB))", {key, pack});
}

void remove_events(Connection& database, std::int64_t key) {
  database.run("DELETE FROM events WHERE table_key = ?", {key});
  database.run("DELETE FROM packs WHERE table_key = ?", {key});
}

void note_moves(Connection& database, const Append& append, const RowFound& row, int version) {
  const Summary& summary = append.summary;
  database.run(
      R"(UPDATE tables SET version = ?, latest = ?, deadline = ?, position = ?, position_sum = ?
         WHERE key = ?)",
      {std::int64_t{version}, epoch_millis(summary.latest), deadline_in(summary), summary.position,
       position_checksum(append.table, version, summary), row.key.value()});
  if (const std::int64_t rank = rank_of(summary); rank != row.rank) {
    database.run("UPDATE tables SET rank = ? WHERE key = ?", {rank, *row.key});
  }
}

void write_append(Connection& database, const Append& append, RowFound row) {
  if (append.replaces && row.key) remove_events(database, *row.key);
  std::int64_t number = append.replaces ? 0 : append.after;
  const int version = static_cast<int>(number + std::ssize(append.events));
  if (append.moves_only) {
    note_moves(database, append, row, version);
  } else {
    row.key = put_row(database, row.key, append.table, version, append.summary, append.secrets);
  }
  if (number == 0 && append.summary.standing == Standing::imported && !append.request) {
    return add_pack(database, *row.key, pack_events(append.events, {}));
  }
  for (const std::string& event : append.events) {
    const bool answers = ++number == version && append.request;
    database.run("INSERT INTO events VALUES (?, ?, ?, ?)",
                 {*row.key, number, event, answers ? Value(*append.request) : Value()});
  }
}

}  // namespace

bool write(Connection& database, const Change& change) {
  std::vector<RowFound> rows;
  for (const Append& append : change) {
    if (rows.emplace_back(find_row(database, append.table)).version != append.after) return false;
    if (append.code_free_since &&
        find_code(database, append.summary.code, *append.code_free_since)) {
      return false;
    }
  }
  for (std::size_t index = 0; index < change.size(); ++index) {
    write_append(database, change[index], rows[index]);
    put(database, change[index].puts);
  }
  return true;
}

std::int64_t put_row(Connection& database, std::optional<std::int64_t> key, std::string_view id,
                     int version, const Summary& summary, std::string_view secrets) {
  const Checksums sums = checksums_of(id, version, summary, secrets);
  database.run(
      "REPLACE INTO tables VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, CAST(? AS BLOB), ?, ?, ?, ?, "
      "?)",
      {key ? Value(*key) : Value(), id, summary.game, summary.code, std::int64_t{version},
       static_cast<std::int64_t>(summary.standing), epoch_millis(summary.latest),
       deadline_in(summary), secrets, summary.card, summary.position, joined_names(summary.names),
       std::int64_t{summary.begun ? 1 : 0}, sums.secrets, sums.card, sums.position,
       rank_of(summary)});
  return key ? *key : database.number("SELECT last_insert_rowid()").value();
}

void erase(Connection& database, std::string_view table) {
  const auto key = find_row(database, table).key;
  if (!key) return;
  database.run("REPLACE INTO erased SELECT id, secrets FROM tables WHERE key = ? AND standing < 2",
               {*key});
  remove_entries_of(database, table);
  remove_events(database, *key);
  database.run("DELETE FROM tables WHERE key = ?", {*key});
}

std::optional<std::string> find_code(Connection& database, std::string_view code, Moment since) {
  Rows row = database.query(
      "SELECT id FROM tables WHERE code = ? AND latest >= ? ORDER BY key DESC LIMIT 1",
      {code, epoch_millis(since)});
  return row.next() ? std::optional(row.text(0)) : std::nullopt;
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

std::int64_t copy_in(Connection& database, const TableSource& source) {
  if (database.number("SELECT 1 FROM tables UNION ALL SELECT 1 FROM entries LIMIT 1")) {
    throw StoreError(StoreError::Cause::not_empty, "it has games or households");
  }
  std::int64_t count = 0;
  StoreNotes notes = source([&](const WholeTable& table) {
    const StoredTable& stored = table.stored;
    add_pack(
        database,
        put_row(database, std::nullopt, table.id, stored.version, table.summary, stored.secrets),
        pack_events(stored.events, stored.requests));
    ++count;
  });
  database.run_script("DELETE FROM heartbeat; DELETE FROM outages");
  if (notes.last_beat) note_beat(database, *notes.last_beat);
  for (const Outage& outage : notes.outages) note_outage(database, outage);
  for (const auto& [id, secrets] : notes.erased) {
    database.run("REPLACE INTO erased VALUES (?, ?)", {id, secrets});
  }
  put(database, puts_of(std::move(notes.collections)));
  return count;
}

}  // namespace parlour::sqlite

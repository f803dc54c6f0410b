#include "store/postgres/writing.hpp"

#include <utility>

#include "store/postgres/entries.hpp"
#include "store/postgres/reading.hpp"
#include "store/postgres/schema.hpp"
#include "store/row.hpp"

namespace parlour::postgres {
namespace {

/// A table's row as it will be, with only the events that are new.
struct Draft {
  WholeTable table;
  int first_number = 1;
  bool moves_only = false;  ///< As in `Append`.
  bool packs = false;       ///< Its events, which are all that it has, go into its row.
};

std::optional<std::int64_t> deadline_of(const Summary& summary) {
  return summary.deadline ? std::optional(epoch_millis(*summary.deadline)) : std::nullopt;
}

void write_tables(Connection& database, std::span<const Draft> drafts) {
  Texts ids, games, codes, secrets, cards, positions, names, packs;
  Numbers versions, standings, latest, deadlines, begun, secrets_sums, card_sums, position_sums,
      packed;
  for (const Draft& draft : drafts) {
    if (draft.moves_only) continue;
    const auto& [id, summary, stored] = draft.table;
    const Checksums sums = checksums_of(id, stored.version, summary, stored.secrets);
    ids.add(id);
    games.add(summary.game);
    codes.add(summary.code);
    versions.add(stored.version);
    standings.add(static_cast<int>(summary.standing));
    latest.add(epoch_millis(summary.latest));
    deadlines.add(deadline_of(summary));
    secrets.add(stored.secrets);
    cards.add(summary.card);
    positions.add(summary.position);
    names.add(joined_names(summary.names));
    begun.add(summary.begun ? 1 : 0);
    secrets_sums.add(sums.secrets);
    card_sums.add(sums.card);
    position_sums.add(sums.position);
    packed.add(draft.packs ? stored.version : 0);
    const std::string pack = draft.packs ? pack_events(stored.events, stored.requests) : "";
    packs.add(draft.packs ? std::optional<std::string_view>(pack) : std::nullopt);
  }
  if (ids.empty()) return;
  database.query("INSERT INTO parlour.tables (" PARLOUR_ROW_COLUMNS R"(, packed, pack)
         SELECT * FROM unnest($1::bytea[], $2::bytea[], $3::bytea[], $4::bigint[], $5::bigint[],
           $6::bigint[], $7::bigint[], $8::bytea[], $9::bytea[], $10::bytea[], $11::bytea[],
           $12::bigint[], $13::bigint[], $14::bigint[], $15::bigint[], $16::bigint[], $17::bytea[])
         ON CONFLICT (id) DO UPDATE SET ()" PARLOUR_ROW_COLUMNS ") = (SELECT " PARLOUR_ROW_COLUMNS
                 " FROM (SELECT excluded.*) AS given)",
                 {ids, games, codes, versions, standings, latest, deadlines, secrets, cards,
                  positions, names, begun, secrets_sums, card_sums, position_sums, packed, packs});
}

void write_moves(Connection& database, std::span<const Draft> drafts) {
  Texts ids, positions;
  Numbers versions, latest, deadlines, sums;
  for (const Draft& draft : drafts) {
    if (!draft.moves_only) continue;
    const auto& [id, summary, stored] = draft.table;
    ids.add(id);
    versions.add(stored.version);
    latest.add(epoch_millis(summary.latest));
    deadlines.add(deadline_of(summary));
    positions.add(summary.position);
    sums.add(position_checksum(id, stored.version, summary));
  }
  if (ids.empty()) return;
  database.query(
      R"(UPDATE parlour.tables t SET (version, latest, deadline, position, position_sum) =
           (new.version, new.latest, new.deadline, new.place, new.sum)
         FROM unnest($1::bytea[], $2::bigint[], $3::bigint[], $4::bigint[], $5::bytea[], $6::bigint[])
           AS new (id, version, latest, deadline, place, sum)
         WHERE t.id = ANY($1::bytea[]) AND t.id = new.id)",
      {ids, versions, latest, deadlines, positions, sums});
}

void write_events(Connection& database, std::span<const Draft> drafts) {
  Texts ids, events, requests;
  Numbers numbers;
  for (const auto& [table, first_number, moves_only, packs] : drafts) {
    if (packs) continue;
    std::map<int, std::optional<std::string_view>> answered;
    for (const auto& [request, number] : table.stored.requests) answered[number] = request;
    for (int number = first_number; const std::string& event : table.stored.events) {
      ids.add(table.id);
      numbers.add(number);
      events.add(event);
      requests.add(answered[number++]);
    }
  }
  if (ids.empty()) return;
  database.query(
      R"(INSERT INTO parlour.events
         SELECT (SELECT key FROM parlour.tables WHERE id = new.id), number, event, request
         FROM unnest($1::bytea[], $2::bigint[], $3::bytea[], $4::bytea[])
           AS new (id, number, event, request))",
      {ids, numbers, events, requests});
}

void write_drafts(Connection& database, std::span<const Draft> drafts) {
  write_tables(database, drafts);
  write_moves(database, drafts);
  write_events(database, drafts);
}

/// Judges changes in order, against tables that nobody else can touch until the commit.
class Batch {
 public:
  Batch(Connection& database, std::span<const Change> changes) : database_(database) {
    Texts ids, codes;
    bool makes = false;
    for (const Change& change : changes) {
      for (const Append& append : change) {
        ids.add(append.table);
        if (append.code_free_since) codes.add(append.summary.code);
        makes = makes || append.after == 0 || append.replaces;
      }
    }
    if (makes) {
      lock_out_other_makers(database);
      for (Rows rows = database.query("SELECT code, max(latest) FROM parlour.tables WHERE code = "
                                      "ANY($1::bytea[]) GROUP BY 1",
                                      {codes});
           rows.next();) {
        code_used_[rows.text(0)] = moment_at(rows.number(1));
      }
    }
    // Every server locks in the same order, so none can deadlock another.
    for (Rows rows = database.query("SELECT id, version FROM parlour.tables WHERE id = "
                                    "ANY($1::bytea[]) ORDER BY 1 FOR UPDATE",
                                    {ids});
         rows.next();) {
      versions_[rows.text(0)] = static_cast<int>(rows.number(1));
    }
  }

  bool take(const Change& change) {
    if (!std::ranges::all_of(change, [&](const Append& one) { return fits(one); })) return false;
    for (const Append& append : change) add(append);
    return true;
  }

  void write() {
    if (!replaced_.empty()) {
      database_.query("DELETE FROM parlour.tables WHERE id = ANY($1::bytea[])", {replaced_});
    }
    write_drafts(database_, drafts_);
  }

 private:
  bool fits(const Append& append) {
    const auto used = code_used_.find(append.summary.code);
    if (append.code_free_since && used != code_used_.end() &&
        used->second >= *append.code_free_since) {
      return false;
    }
    return versions_[append.table] == append.after;
  }

  void add(const Append& append) {
    const auto [place, is_first] = places_.try_emplace(append.table, drafts_.size());
    if (is_first) drafts_.push_back({.first_number = append.after + 1, .moves_only = true});
    Draft& draft = drafts_[place->second];
    if (append.replaces) {
      draft = {};
      replaced_.add(append.table);
    }
    draft.table.id = append.table;
    Summary& summary = draft.table.summary;
    StoredTable& stored = draft.table.stored;
    if (append.moves_only) {
      summary.latest = append.summary.latest;
      summary.deadline = append.summary.deadline;
      summary.position = append.summary.position;
    } else {
      summary = append.summary;
      stored.secrets = append.secrets;
      draft.moves_only = false;
    }
    draft.packs = draft.first_number == 1 && summary.standing == Standing::imported;
    stored.events.insert(stored.events.end(), append.events.begin(), append.events.end());
    stored.version = draft.first_number - 1 + static_cast<int>(stored.events.size());
    if (append.request) stored.requests[*append.request] = stored.version;
    versions_[append.table] = stored.version;
    Moment& used = code_used_[append.summary.code];
    used = std::max(used, append.summary.latest);
  }

  Connection& database_;
  std::map<std::string, int> versions_;
  std::map<std::string, Moment> code_used_;
  std::vector<Draft> drafts_;
  std::map<std::string, std::size_t> places_;
  Texts replaced_;
};

void note_outage(Connection& database, Outage outage) {
  database.query(
      "INSERT INTO parlour.outages VALUES ($1::bigint, $2::bigint) ON CONFLICT DO NOTHING",
      {epoch_millis(outage.from), epoch_millis(outage.to)});
  database.query(R"(DELETE FROM parlour.outages WHERE began <=
                    (SELECT began FROM parlour.outages ORDER BY 1 DESC OFFSET $1::bigint LIMIT 1))",
                 {outages_kept});
}

/// Never backwards, since the servers' clocks differ a little.
void note_beat(Connection& database, Moment now) {
  database.query("UPDATE parlour.heartbeat SET at = greatest(at, $1::bigint)", {epoch_millis(now)});
}

}  // namespace

std::vector<bool> append(Connection& database, std::span<const Change> changes) {
  Batch batch(database, changes);
  std::vector<bool> stored;
  for (const Change& change : changes) stored.push_back(batch.take(change));
  batch.write();
  return stored;
}

std::vector<Outage> beat(Connection& database, Moment now, Millis tolerance) {
  Rows last = database.query("SELECT at FROM parlour.heartbeat FOR UPDATE");
  if (last.next() && last.has(0) && now - moment_at(last.number(0)) > tolerance) {
    note_outage(database, {moment_at(last.number(0)), now});
  }
  note_beat(database, now);
  return outages(database);
}

void rewrite_row(Connection& database, WholeTable table) {
  const Draft draft{std::move(table)};
  write_tables(database, {&draft, 1});
}

std::int64_t copy_in(Connection& database, const TableSource& source) {
  constexpr std::size_t at_once = 100;
  database.query("SET LOCAL idle_in_transaction_session_timeout = 0");
  lock_out_other_makers(database);
  if (database
          .query("SELECT key FROM parlour.tables UNION ALL SELECT sum FROM parlour.entries LIMIT 1")
          .next()) {
    throw StoreError(StoreError::Cause::not_empty, "it has games or households");
  }
  std::int64_t count = 0;
  std::vector<Draft> drafts;
  StoreNotes copied = source([&](WholeTable table) {
    ++count;
    drafts.push_back({.table = std::move(table), .packs = true});
    if (drafts.size() == at_once) write_drafts(database, std::exchange(drafts, {}));
  });
  write_drafts(database, drafts);
  database.query("UPDATE parlour.heartbeat SET at = NULL");
  database.query("DELETE FROM parlour.outages");
  if (copied.last_beat) note_beat(database, *copied.last_beat);
  for (const Outage& outage : copied.outages) note_outage(database, outage);
  Texts ids, secrets;
  for (const auto& erased : copied.erased) {
    ids.add(erased.first);
    secrets.add(erased.second);
  }
  database.query(
      "INSERT INTO parlour.erased SELECT * FROM unnest($1::bytea[], $2::bytea[]) ON CONFLICT DO "
      "NOTHING",
      {ids, secrets});
  put(database, puts_of(std::move(copied.collections)));
  return count;
}

}  // namespace parlour::postgres

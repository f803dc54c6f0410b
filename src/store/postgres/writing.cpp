#include "store/postgres/writing.hpp"

#include <utility>

#include "store/postgres/reading.hpp"
#include "store/postgres/schema.hpp"

namespace parlour::postgres {
namespace {

/// A table's row as it will be, with only the events that are new.
struct Draft {
  WholeTable table;
  int first_number = 1;
};

void write_tables(Connection& database, std::span<const Draft> drafts) {
  Texts ids, games, codes, secrets, cards, names;
  Numbers versions, standings, latest, deadlines;
  for (const Draft& draft : drafts) {
    const auto& [id, summary, stored] = draft.table;
    ids.add(id);
    games.add(summary.game);
    codes.add(summary.code);
    versions.add(stored.version);
    standings.add(static_cast<int>(summary.standing));
    latest.add(epoch_millis(summary.latest));
    deadlines.add(summary.deadline ? std::optional(epoch_millis(*summary.deadline)) : std::nullopt);
    secrets.add(stored.secrets);
    cards.add(summary.card);
    names.add(joined_names(summary.names));
  }
  database.query(
      R"(INSERT INTO parlour.tables
           (id, game, code, version, standing, latest, deadline, secrets, card, names)
         SELECT * FROM unnest($1::bytea[], $2::bytea[], $3::bytea[], $4::bigint[], $5::bigint[],
           $6::bigint[], $7::bigint[], $8::bytea[], $9::bytea[], $10::bytea[])
         ON CONFLICT (id) DO UPDATE SET (version, standing, latest, deadline, secrets, card, names) =
           (excluded.version, excluded.standing, excluded.latest, excluded.deadline,
            excluded.secrets, excluded.card, excluded.names))",
      {ids, games, codes, versions, standings, latest, deadlines, secrets, cards, names});
}

void write_events(Connection& database, std::span<const Draft> drafts) {
  Texts ids, events, requests;
  Numbers numbers;
  for (const auto& [table, first_number] : drafts) {
    std::map<int, std::optional<std::string_view>> answered;
    for (const auto& [request, number] : table.stored.requests) answered[number] = request;
    for (int number = first_number; const std::string& event : table.stored.events) {
      ids.add(table.id);
      numbers.add(number);
      events.add(event);
      requests.add(answered[number++]);
    }
  }
  database.query(
      R"(INSERT INTO parlour.events
         SELECT (SELECT key FROM parlour.tables WHERE id = new.id), number, event, request
         FROM unnest($1::bytea[], $2::bigint[], $3::bytea[], $4::bytea[])
           AS new (id, number, event, request))",
      {ids, numbers, events, requests});
}

void write_drafts(Connection& database, std::span<const Draft> drafts) {
  if (drafts.empty()) return;
  write_tables(database, drafts);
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
    if (replaces_) {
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
    if (is_first) drafts_.emplace_back().first_number = append.after + 1;
    Draft& draft = drafts_[place->second];
    if (append.replaces) {
      draft = {};
      replaced_.add(append.table);
      replaces_ = true;
    }
    draft.table.id = append.table;
    draft.table.summary = append.summary;
    StoredTable& stored = draft.table.stored;
    stored.events.insert(stored.events.end(), append.events.begin(), append.events.end());
    stored.secrets = append.secrets;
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
  bool replaces_ = false;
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

std::int64_t copy_in(Connection& database, StoreReader& source) {
  constexpr std::size_t at_once = 100;
  database.query("SET LOCAL idle_in_transaction_session_timeout = 0");
  lock_out_other_makers(database);
  if (database.query("SELECT key FROM parlour.tables LIMIT 1").next()) {
    throw StoreError(StoreError::Cause::not_empty, "it has games");
  }
  std::int64_t count = 0;
  std::vector<Draft> drafts;
  const Heartbeat copied = source.read_all([&](WholeTable table) {
    ++count;
    drafts.push_back({std::move(table)});
    if (drafts.size() == at_once) write_drafts(database, std::exchange(drafts, {}));
  });
  write_drafts(database, drafts);
  database.query("UPDATE parlour.heartbeat SET at = NULL");
  database.query("DELETE FROM parlour.outages");
  if (copied.last) note_beat(database, *copied.last);
  for (const Outage& outage : copied.outages) note_outage(database, outage);
  return count;
}

}  // namespace parlour::postgres

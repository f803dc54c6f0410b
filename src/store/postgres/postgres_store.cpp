#include "store/postgres/postgres_store.hpp"

#include "store/postgres/entries.hpp"
#include "store/postgres/notifier.hpp"
#include "store/postgres/reading.hpp"
#include "store/postgres/schema.hpp"
#include "store/postgres/writing.hpp"
#include "store/sqlite_store.hpp"

namespace parlour {
namespace {

StoreNotes at_one_moment(postgres::Connection& database, const std::function<StoreNotes()>& read) {
  postgres::Transaction transaction(database, postgres::Transaction::Kind::snapshot);
  // It locks no row, and its reader may be slow.
  database.query("SET LOCAL idle_in_transaction_session_timeout = 0");
  StoreNotes notes = read();
  transaction.commit();
  return notes;
}

class PostgresStore final : public Store {
 public:
  PostgresStore(std::string url, postgres::Connection database)
      : url_(std::move(url)), database_(std::move(database)) {}

  std::vector<std::optional<StoredTable>> load_since(std::span<const LogPlace> places) override {
    return postgres::load_since(database_, places);
  }
  StoreNotes read_all(const TakeTable& take) override {
    return at_one_moment(database_, [&] {
      StoreNotes notes = postgres::read_all(database_, take);
      for (const CollectionSize& one : collections("")) {
        notes.collections[one.name] = entries({one.name});
      }
      return notes;
    });
  }
  std::vector<Listed> look_up_all(std::span<const std::string> tables) override {
    return postgres::look_up(database_, tables);
  }
  std::vector<Listed> list(const Selection& selection) override {
    return postgres::list(database_, selection);
  }

  std::vector<std::string> ids_beginning(std::string_view prefix, int most) override {
    auto ids =
        texts("SELECT id FROM parlour.tables WHERE id >= $1::bytea ORDER BY 1 LIMIT $2::bigint",
              {prefix, most});
    std::erase_if(ids, [&](const std::string& id) { return !id.starts_with(prefix); });
    return ids;
  }

  std::vector<Entry> entries(const EntryRange& range) override {
    return postgres::entries(database_, range);
  }
  std::vector<Entry> find_entries(std::string_view collection,
                                  std::span<const std::string> keys) override {
    return postgres::find_entries(database_, collection, keys);
  }
  std::vector<CollectionSize> collections(std::string_view prefix) override {
    return postgres::collections(database_, prefix);
  }

  // The rows are read in place, and each is then sought through the indexes that find games.
  std::vector<std::string> flaws() override {
    auto found =
        texts(R"(SELECT 'an index lacks game ' || encode(id, 'escape') FROM parlour.tables t
                    WHERE (SELECT key FROM parlour.tables WHERE id = t.id) IS DISTINCT FROM key
                       OR (SELECT key FROM parlour.tables WHERE (latest, id) >= (t.latest, t.id)
                           ORDER BY latest, id LIMIT 1) IS DISTINCT FROM key LIMIT 10)",
              {});
    std::ranges::copy(postgres::damaged_entries(database_), std::back_inserter(found));
    return found;
  }

  std::vector<bool> append(std::span<const Change> changes) override try {
    postgres::Transaction transaction(database_);
    std::vector<bool> stored = postgres::append(database_, changes);
    std::vector<std::string> changed;
    std::vector<Put> puts;
    for (std::size_t index = 0; index < changes.size(); ++index) {
      if (!stored[index]) continue;
      for (const Append& one : changes[index]) {
        changed.push_back(one.table);
        puts.insert(puts.end(), one.puts.begin(), one.puts.end());
      }
    }
    postgres::put(database_, puts);
    notifier_.announce(database_, changed);
    transaction.commit();
    return stored;
  } catch (const StoreError& error) {
    was_full_ = was_full_ || error.cause == StoreError::Cause::full;
    throw;
  }

  bool put(std::span<const Put> puts) override {
    postgres::Transaction transaction(database_);
    if (!postgres::put(database_, puts)) return false;
    transaction.commit();
    return true;
  }

  void erase_collections(std::string_view prefix) override {
    postgres::Transaction transaction(database_);
    postgres::erase_collections(database_, prefix);
    transaction.commit();
  }

  void erase(std::string_view table) override { erase_where("id = $1::bytea", {table}); }

  std::vector<std::string> erase_finished(Moment before, int most) override {
    return erase_where(oldest("standing = 1"), {epoch_millis(before), most});
  }

  std::vector<std::string> erase_unbegun(Moment before, int most) override {
    return erase_where(oldest("begun = 0"), {epoch_millis(before), most});
  }

  std::map<std::string, std::string> erased_secrets(std::span<const std::string> tables) override {
    return postgres::erased_secrets(database_, tables);
  }

  void set_aside(std::string_view table) override {
    database_.query(
        "UPDATE parlour.tables SET deadline = NULL WHERE id = $1::bytea AND deadline IS NOT NULL",
        {table});
  }

  std::int64_t copy_in(const TableSource& source) override {
    postgres::Transaction transaction(database_);
    const std::int64_t count = postgres::copy_in(database_, source);
    transaction.commit();
    return count;
  }

  std::optional<std::string> find_code(std::string_view code, Moment since) override {
    const auto ids = texts(
        "SELECT id FROM parlour.tables WHERE code = $1::bytea AND latest >= $2::bigint ORDER BY "
        "key",
        {code, epoch_millis(since)});
    return ids.empty() ? std::nullopt : std::optional(ids.back());
  }

  std::vector<std::string> tables_due(Moment by) override {
    return texts("SELECT id FROM parlour.tables WHERE deadline <= $1::bigint ORDER BY deadline",
                 {epoch_millis(by)});
  }

  std::int64_t table_count() override {
    postgres::Rows count = database_.query("SELECT count(*) FROM parlour.tables");
    return count.next() ? count.number(0) : 0;
  }

  std::optional<Moment> last_beat() override { return postgres::last_beat(database_); }

  std::vector<Outage> beat(Moment now, Millis tolerance) override {
    postgres::Transaction transaction(database_);
    // A beat needs less room than a move. After a refused move it writes as much, so that the
    // store does not pass for sound while moves still fail.
    if (was_full_) {
      database_.query("CREATE TABLE parlour.ballast AS SELECT generate_series(1, 5000)");
      database_.query("DROP TABLE parlour.ballast");
    }
    std::vector<Outage> outages = postgres::beat(database_, now, tolerance);
    transaction.commit();
    was_full_ = false;
    return outages;
  }

  [[nodiscard]] bool is_shared() const override { return true; }
  std::vector<std::string> moved_on(std::span<const LogPlace> places) override {
    return postgres::moved_on(database_, places);
  }
  std::shared_ptr<void> listen(const std::function<void(Notices)>& hear) override {
    return notifier_.listen(url_, hear);
  }
  void broadcast(std::span<const std::string> lines) override {
    notifier_.broadcast(database_, lines);
  }

 private:
  std::vector<std::string> texts(const char* sql, std::initializer_list<postgres::Value> values) {
    return database_.query(sql, values).first_column();
  }

  static std::string oldest(const std::string& condition) {
    return "key = ANY(ARRAY(SELECT key FROM parlour.tables WHERE " + condition +
           " AND latest < $1::bigint LIMIT $2::bigint FOR UPDATE SKIP LOCKED))";
  }

  std::vector<std::string> erase_where(const std::string& condition,
                                       std::initializer_list<postgres::Value> values) {
    const std::string sql =
        "WITH gone AS (DELETE FROM parlour.tables WHERE " + condition +
        " RETURNING id, secrets, standing), "
        "kept AS (INSERT INTO parlour.erased SELECT id, secrets FROM gone WHERE standing < 2"
        " ON CONFLICT (id) DO UPDATE SET secrets = excluded.secrets) SELECT id FROM gone";
    postgres::Transaction transaction(database_);
    std::vector<std::string> erased = texts(sql.c_str(), values);
    postgres::remove_entries_of(database_, erased);
    notifier_.announce(database_, erased);
    transaction.commit();
    return erased;
  }

  std::string url_;
  postgres::Connection database_;
  postgres::Notifier notifier_;
  bool was_full_ = false;
};

}  // namespace

std::unique_ptr<Store> open_postgres_store(const std::string& url, const Summarise& summarise) {
  postgres::Connection database(url);
  if (postgres::format_of(database) < postgres_format_version)
    postgres::upgrade(database, summarise);
  return std::make_unique<PostgresStore>(url, std::move(database));
}

std::unique_ptr<StoreReader> read_postgres_store(const std::string& url,
                                                 const Summarise& summarise) {
  postgres::Connection database(url);
  const int format = postgres::format_of(database);
  if (format == 0) throw StoreError(StoreError::Cause::not_a_store, "Parlour has never used it");
  if (format == postgres_format_version)
    return std::make_unique<PostgresStore>(url, std::move(database));
  // Servers of the earlier format may still be using it.
  return read_copy([&](const TakeTable& take) {
    return at_one_moment(database, [&] {
      return format == 1 ? postgres::read_format_1(database, summarise, take)
                         : postgres::read_all(database, take);
    });
  });
}

std::string database_name(const std::string& url) try {
  return postgres::address_in(url);
} catch (const StoreError&) {
  return "";
}

}  // namespace parlour

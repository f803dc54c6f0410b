#include "store/postgres/postgres_store.hpp"

#include "store/postgres/newswire.hpp"
#include "store/postgres/reading.hpp"
#include "store/postgres/schema.hpp"
#include "store/postgres/writing.hpp"

namespace parlour {
namespace {

class PostgresStore final : public Store {
 public:
  enum class IfMissing { make, refuse };

  PostgresStore(const std::string& url, IfMissing if_missing) : url_(url), database_(url) {
    if (postgres::has_schema(database_)) return;
    if (if_missing == IfMissing::refuse) {
      throw StoreError(StoreError::Cause::not_a_store, "Parlour has never used it");
    }
    postgres::make_schema(database_);
  }

  std::vector<std::optional<StoredTable>> load_since(std::span<const Mark> marks) override {
    return postgres::load_since(database_, marks);
  }
  Heartbeat read_all(const std::function<void(WholeTable)>& take) override {
    return postgres::read_all(database_, take);
  }
  std::optional<Listed> look_up(std::string_view table) override {
    return postgres::look_up(database_, table);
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

  std::vector<bool> append(std::span<const Change> changes) override try {
    postgres::Transaction transaction(database_);
    std::vector<bool> stored = postgres::append(database_, changes);
    std::vector<std::string> changed;
    for (std::size_t index = 0; index < changes.size(); ++index) {
      if (!stored[index]) continue;
      for (const Append& one : changes[index]) changed.push_back(one.table);
    }
    newswire_.announce(database_, changed);
    transaction.commit();
    return stored;
  } catch (const StoreError& error) {
    was_full_ = was_full_ || error.cause == StoreError::Cause::full;
    throw;
  }

  void erase(std::string_view table) override {
    erase_by("DELETE FROM parlour.tables WHERE id = $1::bytea RETURNING id", {table});
  }

  std::vector<std::string> erase_finished(Moment before, int most) override {
    return erase_by(R"(DELETE FROM parlour.tables WHERE key = ANY(ARRAY(
                         SELECT key FROM parlour.tables WHERE standing = 1 AND latest < $1::bigint
                         LIMIT $2::bigint FOR UPDATE SKIP LOCKED)) RETURNING id)",
                    {epoch_millis(before), most});
  }

  void set_aside(std::string_view table) override {
    database_.query(
        "UPDATE parlour.tables SET deadline = NULL WHERE id = $1::bytea AND deadline IS NOT NULL",
        {table});
  }

  std::int64_t copy_in(StoreReader& source) override {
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

  std::vector<Outage> beat(Moment now, Millis tolerance) override {
    postgres::Transaction transaction(database_);
    // A beat fits where a move does not, and must not pass such a store as sound.
    if (was_full_) {
      database_.query("CREATE TABLE parlour.ballast AS SELECT generate_series(1, 5000)");
      database_.query("DROP TABLE parlour.ballast");
    }
    std::vector<Outage> outages = postgres::beat(database_, now, tolerance);
    transaction.commit();
    was_full_ = false;
    return outages;
  }

  std::optional<Moment> last_beat() override {
    auto last = database_.query("SELECT at FROM parlour.heartbeat WHERE at IS NOT NULL");
    return last.next() ? std::optional(moment_at(last.number(0))) : std::nullopt;
  }

  [[nodiscard]] bool is_shared() const override { return true; }
  std::vector<std::string> moved_on(std::span<const Mark> marks) override {
    return postgres::moved_on(database_, marks);
  }
  std::shared_ptr<void> listen(const std::function<void(News)>& hear) override {
    return newswire_.listen(url_, hear);
  }
  void gossip(std::span<const std::string> lines) override { newswire_.gossip(database_, lines); }

 private:
  std::vector<std::string> texts(const char* sql, std::initializer_list<postgres::Value> values) {
    return database_.query(sql, values).first_column();
  }

  std::vector<std::string> erase_by(const char* sql,
                                    std::initializer_list<postgres::Value> values) {
    postgres::Transaction transaction(database_);
    std::vector<std::string> erased = texts(sql, values);
    newswire_.announce(database_, erased);
    transaction.commit();
    return erased;
  }

  std::string url_;
  postgres::Connection database_;
  postgres::Newswire newswire_;
  bool was_full_ = false;
};

}  // namespace

std::unique_ptr<Store> open_postgres_store(const std::string& url) {
  return std::make_unique<PostgresStore>(url, PostgresStore::IfMissing::make);
}

std::unique_ptr<StoreReader> read_postgres_store(const std::string& url) {
  return std::make_unique<PostgresStore>(url, PostgresStore::IfMissing::refuse);
}

std::string database_name(const std::string& url) try {
  return postgres::address_in(url);
} catch (const StoreError&) {
  return "";
}

}  // namespace parlour

#include "store/sqlite_store.hpp"

#include <utility>

#include "store/sqlite/database.hpp"
#include "store/sqlite/entries.hpp"
#include "store/sqlite/reading.hpp"
#include "store/sqlite/writing.hpp"

namespace parlour {
namespace {

using sqlite::Connection;

/// A database with no name, which SQLite removes when it is closed.
struct PrivateFile {
  explicit PrivateFile(const TableSource& source) { sqlite::fill_new_file(connection, source); }
  void read(const sqlite::Use& use) { use(connection); }

  Connection connection{""};
};

template <typename Interface, typename File>
class Reading : public Interface {
 public:
  template <typename... Arguments>
  explicit Reading(const Arguments&... arguments) : file_(arguments...) {}

  std::vector<std::optional<StoredTable>> load_since(std::span<const LogPlace> places) final {
    std::vector<std::optional<StoredTable>> tables;
    file_.read([&](Connection& database) {
      for (const LogPlace& from : places) tables.push_back(sqlite::load(database, from));
    });
    return tables;
  }

  StoreNotes read_all(const TakeTable& take) final {
    return ask([&](Connection& database) { return sqlite::read_all(database, take); });
  }

  std::vector<Listed> look_up_all(std::span<const std::string> tables) final {
    std::vector<Listed> found;
    file_.read([&](Connection& database) {
      for (const std::string& table : tables) {
        if (auto listed = sqlite::look_up(database, table)) found.push_back(std::move(*listed));
      }
    });
    return found;
  }

  std::vector<Listed> list(const Selection& selection) final {
    return ask([&](Connection& database) { return sqlite::list(database, selection); });
  }

  std::vector<std::string> ids_beginning(std::string_view prefix, int most) final {
    auto ids = texts("SELECT id FROM tables WHERE id >= ? ORDER BY id LIMIT ?",
                     {prefix, std::int64_t{most}});
    std::erase_if(ids, [&](const std::string& id) { return !id.starts_with(prefix); });
    return ids;
  }

  std::vector<Entry> entries(const EntryRange& range) final {
    return ask([&](Connection& database) { return sqlite::entries(database, range); });
  }

  std::vector<Entry> find_entries(std::string_view collection,
                                  std::span<const std::string> keys) final {
    return ask(
        [&](Connection& database) { return sqlite::find_entries(database, collection, keys); });
  }

  std::vector<CollectionSize> collections(std::string_view prefix) final {
    return ask([&](Connection& database) { return sqlite::collections(database, prefix); });
  }

  std::vector<std::string> flaws() final { return ask(sqlite::flaws); }

 protected:
  template <typename Question>
  auto ask(const Question& question) {
    std::invoke_result_t<Question, Connection&> answer{};
    file_.read([&](Connection& database) { answer = question(database); });
    return answer;
  }

  std::vector<std::string> texts(const char* sql, std::initializer_list<sqlite::Value> values) {
    return ask([&](Connection& database) { return database.query(sql, values).first_column(); });
  }

  File file_;
};

class SqliteStore final : public Reading<Store, sqlite::HeldFile> {
 public:
  using Reading::Reading;

  std::vector<bool> append(std::span<const Change> changes) override {
    const bool was_refusing = std::exchange(refusing_, true);
    std::vector<bool> stored;
    file_.write([&](Connection& database) {
      stored.clear();
      for (const Change& change : changes) stored.push_back(sqlite::write(database, change));
    });
    refusing_ = was_refusing && std::ranges::count(stored, true) == 0;
    return stored;
  }

  bool put(std::span<const Put> puts) override {
    bool stored = false;
    file_.write([&](Connection& database) { stored = sqlite::put(database, puts); });
    return stored;
  }

  void erase_collections(std::string_view prefix) override {
    file_.erase([&](Connection& database) { sqlite::erase_collections(database, prefix); });
  }

  void erase(std::string_view table) override { erase_all({std::string(table)}); }

  std::vector<std::string> erase_finished(Moment before, int most) override {
    return erase_all(texts("SELECT id FROM tables WHERE standing = 1 AND rank < ? LIMIT ?",
                           {epoch_millis(before), std::int64_t{most}}));
  }

  std::vector<std::string> erase_unbegun(Moment before, int most) override {
    return erase_all(
        texts("SELECT id FROM tables WHERE begun = 0 AND rank < ?1 AND latest < ?1 LIMIT ?2",
              {epoch_millis(before), std::int64_t{most}}));
  }

  std::map<std::string, std::string> erased_secrets(std::span<const std::string> tables) override {
    std::map<std::string, std::string> found;
    file_.read([&](Connection& database) {
      for (const std::string& table : tables) {
        auto row = database.query("SELECT secrets FROM erased WHERE id = ?", {table});
        if (row.next()) found[table] = row.text(0);
      }
    });
    return found;
  }

  void set_aside(std::string_view table) override {
    file_.write([&](Connection& database) {
      database.run("UPDATE tables SET deadline = NULL WHERE id = ? AND deadline NOTNULL", {table});
    });
  }

  std::int64_t copy_in(const TableSource& source) override {
    std::int64_t count = 0;
    file_.write([&](Connection& database) { count = sqlite::copy_in(database, source); }, true);
    return count;
  }

  std::optional<std::string> find_code(std::string_view code, Moment since) override {
    return ask([&](Connection& database) { return sqlite::find_code(database, code, since); });
  }

  std::vector<std::string> tables_due(Moment by) override {
    return texts("SELECT id FROM tables WHERE deadline <= ? ORDER BY deadline", {epoch_millis(by)});
  }

  std::int64_t table_count() override {
    return ask(
        [](Connection& database) { return *database.number("SELECT count(*) FROM tables"); });
  }

  std::optional<Moment> last_beat() override { return ask(sqlite::last_beat); }

  std::vector<Outage> beat(Moment now, Millis tolerance) override {
    std::vector<Outage> outages;
    file_.write([&](Connection& database) {
      // A beat needs less room than a move. After a refused move it writes as much, so that the
      // store does not pass for sound while moves still fail.
      if (refusing_) database.run_script("CREATE TABLE ballast AS SELECT zeroblob(1 << 16)");
      const auto last = sqlite::last_beat(database);
      if (last && now - *last > tolerance) {
        sqlite::note_outage(database, {*last, now});
      }
      sqlite::note_beat(database, now);
      outages = sqlite::outages(database);
      if (refusing_) database.run_script("DROP TABLE ballast");
    });
    refusing_ = false;
    return outages;
  }

 private:
  std::vector<std::string> erase_all(std::vector<std::string> tables) {
    if (tables.empty()) return tables;
    file_.erase([&](Connection& database) {
      for (const std::string& table : tables) sqlite::erase(database, table);
    });
    return tables;
  }

  bool refusing_ = false;  ///< The last append failed.
};

}  // namespace

std::unique_ptr<Store> open_sqlite_store(const std::filesystem::path& folder,
                                         const Summarise& summarise, std::optional<Disk> disk) {
  return std::make_unique<SqliteStore>(folder, summarise, disk);
}

std::unique_ptr<StoreReader> read_sqlite_store(const std::filesystem::path& folder,
                                               const Summarise& summarise) {
  std::error_code error;
  const auto file = folder / "parlour.db";
  return exists(file, error) || error ? read_backup(file, summarise) : read_copy(sqlite::no_tables);
}

std::unique_ptr<StoreReader> read_backup(const std::filesystem::path& file,
                                         const Summarise& summarise) {
  return std::make_unique<Reading<StoreReader, sqlite::ReadOnlyFile>>(absolute(file), summarise);
}

std::unique_ptr<StoreReader> read_copy(const TableSource& source) {
  return std::make_unique<Reading<StoreReader, PrivateFile>>(source);
}

std::int64_t write_backup(const TableSource& source, const std::filesystem::path& file) {
  const sqlite::DraftFile draft(absolute(file));
  Connection database(draft.name());
  const std::int64_t count = sqlite::fill_new_file(database, source);
  draft.publish();
  return count;
}

}  // namespace parlour

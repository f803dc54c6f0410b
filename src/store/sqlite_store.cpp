#include "store/sqlite_store.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <limits>
#include <utility>

#include "store/folder_lock.hpp"
#include "store/sqlite_reading.hpp"
#include "store/sqlite_schema.hpp"
#include "store/sqlite_writing.hpp"

namespace parlour {
namespace {

using Access = sqlite::Connection::Access;

std::filesystem::path file_in(const std::filesystem::path& folder) {
  return std::filesystem::absolute(folder / "parlour.db");
}

template <typename Interface>
class Reading : public Interface {
 public:
  Reading(const std::filesystem::path& file, Access access) : database_(file, access) {}

  std::vector<std::optional<StoredTable>> load_since(std::span<const Mark> marks) final {
    std::vector<std::optional<StoredTable>> tables;
    for (const Mark& mark : marks) tables.push_back(sqlite::load(database_, mark));
    return tables;
  }
  Heartbeat read_all(const std::function<void(WholeTable)>& take) final {
    return sqlite::read_all(database_, take);
  }
  std::optional<Listed> look_up(std::string_view table) final {
    return sqlite::look_up(database_, table);
  }
  std::vector<Listed> list(const Selection& selection) final {
    return sqlite::list(database_, selection);
  }
  std::vector<std::string> ids_beginning(std::string_view prefix, int most) final {
    return sqlite::ids_beginning(database_, prefix, most);
  }

  sqlite::Connection database_;
};

void upgrade(sqlite::Connection& database, int format, const Summarise& summarise) {
  sqlite::Transaction transaction(database);
  sqlite::upgrade_schema(database, format);
  for (const auto& id : sqlite::ids_beginning(database, "", std::numeric_limits<int>::max())) {
    const auto summary = summarise(sqlite::load(database, {id}).value());
    if (!summary) continue;
    database.run("UPDATE tables SET card = ? WHERE id = ?", {summary->card, id});
    sqlite::index_names(database, id, *summary);
  }
  transaction.commit();
}

// One connection writes and checkpoints, since older SQLite has a rare race between two. The lock
// comes first, so that it is held for as long as the connection is open.
class SqliteStore final : private FolderLock, public Reading<Store> {
 public:
  SqliteStore(const std::filesystem::path& folder, const Summarise& summarise)
      : FolderLock(folder), Reading(file_in(folder), Access::write) {
    const int format = sqlite::format_of(database_);
    if (format == 0) {
      std::error_code ignored;  // Some file systems have no permissions.
      using std::filesystem::perms;
      permissions(file_in(folder), perms::owner_read | perms::owner_write, ignored);
    }
    // The cache holds the last page of thousands of games.
    database_.run_script(R"(PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
        PRAGMA secure_delete = ON; PRAGMA cache_size = -32000;
        PRAGMA journal_size_limit = 67108864)");
    if (format < store_format_version) upgrade(database_, format, summarise);
  }

  std::vector<bool> append(std::span<const Change> changes) override {
    const bool was_refusing = std::exchange(refusing_, true);
    sqlite::Transaction transaction(database_);
    std::vector<bool> stored;
    for (const Change& change : changes) {
      stored.push_back(std::ranges::all_of(change, [&](const Append& one) { return fits(one); }));
      if (!stored.back()) continue;
      for (const Append& one : change) sqlite::write(database_, one);
    }
    transaction.commit();
    refusing_ = was_refusing && std::ranges::count(stored, true) == 0;
    return stored;
  }

  void erase(std::string_view table) override { erase_all({std::string(table)}); }

  std::vector<std::string> erase_finished(Moment before, int most) override {
    std::vector<std::string> ids;
    for (const std::string& game : sqlite::stored_games(database_)) {
      const auto old = sqlite::texts_in(database_.query(
          "SELECT id FROM tables WHERE game = ? AND standing = 1 AND latest < ? LIMIT ?",
          {game, epoch_millis(before), most - std::ssize(ids)}));
      ids.insert(ids.end(), old.begin(), old.end());
    }
    if (!ids.empty()) erase_all(ids);
    return ids;
  }

  void set_aside(std::string_view table) override {
    database_.run("UPDATE tables SET deadline = NULL WHERE id = ? AND deadline NOTNULL", {table});
  }

  std::int64_t copy_in(StoreReader& source) override {
    sqlite::Transaction transaction(database_);
    const std::int64_t count = sqlite::copy_in(database_, source);
    transaction.commit();
    return count;
  }

  std::optional<std::string> find_code(std::string_view code, Moment since) override {
    auto rows = database_.query(
        "SELECT id FROM tables WHERE code = ? AND latest >= ? ORDER BY key DESC LIMIT 1",
        {code, epoch_millis(since)});
    return rows.next() ? rows.text(0) : std::nullopt;
  }

  std::vector<std::string> tables_due(Moment by) override {
    return sqlite::texts_in(database_.query(
        "SELECT id FROM tables WHERE deadline <= ? ORDER BY deadline", {epoch_millis(by)}));
  }

  std::int64_t table_count() override {
    return database_.number("SELECT count(*) FROM tables").value_or(0);
  }

  std::vector<Outage> beat(Moment now, Millis tolerance) override {
    sqlite::Transaction transaction(database_);
    // A beat fits where a move does not, and must not pass such a store as sound.
    if (refusing_) database_.run_script("CREATE TABLE ballast AS SELECT zeroblob(1 << 18)");
    const auto last = database_.number("SELECT at FROM heartbeat");
    if (last && now - moment_at(*last) > tolerance) {
      sqlite::note_outage(database_, {moment_at(*last), now});
    }
    sqlite::note_beat(database_, now);
    std::vector<Outage> outages = sqlite::heartbeat(database_).outages;
    if (refusing_) database_.run_script("DROP TABLE ballast");
    transaction.commit();
    refusing_ = false;
    return outages;
  }

  std::optional<Moment> last_beat() override { return sqlite::heartbeat(database_).last; }

 private:
  void erase_all(const std::vector<std::string>& tables) {
    sqlite::Transaction transaction(database_);
    for (const std::string& table : tables) sqlite::remove(database_, table);
    transaction.commit();
    // The write-ahead log still holds the pages as they were.
    database_.empty_log();
  }

  bool fits(const Append& append) {
    if (append.code_free_since && find_code(append.summary.code, *append.code_free_since)) {
      return false;
    }
    const auto version =
        database_.number("SELECT version FROM tables WHERE id = ?", {append.table});
    return version.value_or(0) == append.after;
  }

  bool refusing_ = false;  ///< The last append failed.
};

/// A new file that only its owner can read, removed again unless it has been renamed.
class DraftFile {
 public:
  explicit DraftFile(const std::filesystem::path& beside) : name_(beside.string() + ".XXXXXX") {
    const int descriptor = mkstemp(name_.data());
    if (descriptor < 0) throw StoreError(StoreError::Cause::unwritable, std::strerror(errno));
    close(descriptor);
  }
  DraftFile(const DraftFile&) = delete;
  DraftFile& operator=(const DraftFile&) = delete;
  ~DraftFile() { unlink(name_.c_str()); }

  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  std::string name_;
};

class UpgradedCopy final : private DraftFile, public Reading<StoreReader> {
 public:
  UpgradedCopy(sqlite::Connection& original, int format, const Summarise& summarise)
      : DraftFile(std::filesystem::temp_directory_path() / "parlour"),
        Reading(name(), Access::write) {
    original.run("VACUUM INTO ?", {name()});
    upgrade(database_, format, summarise);
  }
};

}  // namespace

std::unique_ptr<Store> open_sqlite_store(const std::filesystem::path& folder,
                                         const Summarise& summarise) {
  return std::make_unique<SqliteStore>(folder, summarise);
}

std::unique_ptr<StoreReader> read_sqlite_store(const std::filesystem::path& folder) {
  std::error_code error;
  if (exists(file_in(folder), error) || error) {
    auto reader = std::make_unique<Reading<StoreReader>>(file_in(folder), Access::read);
    const int format = sqlite::format_of(reader->database_);
    if (format == store_format_version) return reader;
    if (format > 0) {
      throw StoreError(StoreError::Cause::older_format, "format " + std::to_string(format));
    }
  }
  auto empty = std::make_unique<Reading<StoreReader>>(":memory:", Access::write);
  sqlite::upgrade_schema(empty->database_, 0);
  return empty;
}

std::int64_t write_backup(StoreReader& source, const std::filesystem::path& file) {
  const std::filesystem::path whole = absolute(file);
  const DraftFile draft(whole);
  sqlite::Connection database(draft.name());
  database.run_script("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = FULL");
  sqlite::Transaction transaction(database);
  sqlite::upgrade_schema(database, 0);
  const std::int64_t count = sqlite::copy_in(database, source);
  transaction.commit();
  std::error_code error;
  std::filesystem::rename(draft.name(), whole, error);
  if (error) throw StoreError(StoreError::Cause::unwritable, error.message());
  sync_folder(whole.parent_path());
  return count;
}

std::unique_ptr<StoreReader> read_backup(const std::filesystem::path& file,
                                         const Summarise& summarise) {
  auto reader = std::make_unique<Reading<StoreReader>>(absolute(file), Access::read);
  const int format = sqlite::format_of(reader->database_);
  if (format == 0) throw StoreError(StoreError::Cause::not_a_store, "it is empty");
  if (format == store_format_version) return reader;
  return std::make_unique<UpgradedCopy>(reader->database_, format, summarise);
}

}  // namespace parlour

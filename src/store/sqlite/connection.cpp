#include "store/sqlite/connection.hpp"

#include <sqlite3.h>

#include <cerrno>

#include "store/store.hpp"

namespace parlour::sqlite {
namespace {

/// Another process may be reading, or recovering the store after a crash.
constexpr int patience_ms = 2000;

StoreError::Cause cause_of(int code, int system_error) {
  if (code == SQLITE_IOERR) {
    if (system_error == EROFS || system_error == EPERM) code = SQLITE_READONLY;
    if (system_error == EDQUOT || system_error == EFBIG || system_error == ENOSPC)
      code = SQLITE_FULL;
  }
  if (code == SQLITE_CANTOPEN && (system_error == ENOSPC || system_error == EDQUOT))
    code = SQLITE_FULL;
  switch (code) {
    case SQLITE_CANTOPEN:
    case SQLITE_PERM:
    case SQLITE_READONLY: return StoreError::Cause::unwritable;
    case SQLITE_BUSY: return StoreError::Cause::in_use;
    case SQLITE_NOTADB:
    case SQLITE_CORRUPT: return StoreError::Cause::not_a_store;
    case SQLITE_FULL: return StoreError::Cause::full;
    default: return StoreError::Cause::other;
  }
}

void check(sqlite3* database, int code) {
  if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE) return;
  // `sqlite3_system_errno` is not set by a commit that fails.
  const int system_error = errno;
  throw StoreError(cause_of(code, system_error), sqlite3_errmsg(database));
}

int bind(sqlite3_stmt* statement, int index, const Value& value, bool copies) {
  if (const auto* number = std::get_if<std::int64_t>(&value)) {
    return sqlite3_bind_int64(statement, index, *number);
  }
  if (const auto* text = std::get_if<std::string_view>(&value)) {
    // A null pointer would bind NULL, not empty text.
    return sqlite3_bind_text64(statement, index, text->empty() ? "" : text->data(), text->size(),
                               copies ? SQLITE_TRANSIENT : SQLITE_STATIC, SQLITE_UTF8);
  }
  return sqlite3_bind_null(statement, index);
}

std::string uri_of(const std::filesystem::path& file) {
  std::string uri = "file://";
  for (const char letter : absolute(file).string()) {
    uri += letter == '%'   ? "%25"
           : letter == '?' ? "%3f"
           : letter == '#' ? "%23"
                           : std::string{letter};
  }
  return uri;
}

}  // namespace

Rows::Rows(sqlite3_stmt* statement) : statement_(statement, sqlite3_reset) {}

bool Rows::next() {
  const int code = sqlite3_step(statement_.get());
  check(sqlite3_db_handle(statement_.get()), code);
  return code == SQLITE_ROW;
}

std::int64_t Rows::number(int column) const {
  return sqlite3_column_int64(statement_.get(), column);
}

bool Rows::has(int column) const {
  return sqlite3_column_type(statement_.get(), column) != SQLITE_NULL;
}

std::string Rows::text(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
  return bytes == nullptr ? "" : std::string(bytes, sqlite3_column_bytes(statement_.get(), column));
}

std::vector<std::string> Rows::first_column() {
  std::vector<std::string> texts;
  while (next()) texts.push_back(text(0));
  return texts;
}

Connection::Connection(const std::filesystem::path& file, Access access)
    : database_(nullptr, sqlite3_close) {
  // Counting memory takes a lock for every allocation.
  [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
  sqlite3* opened = nullptr;
  const int flags =
      access == Access::write ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE : SQLITE_OPEN_READONLY;
  const std::string name =
      access == Access::read_without_log ? uri_of(file) + "?immutable=1" : file.string();
  const int code =
      sqlite3_open_v2(name.c_str(), &opened, flags | SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_URI,
                      access == Access::read_unlocked ? "unix-none" : nullptr);
  database_.reset(opened);
  check(opened, code);
  sqlite3_busy_timeout(opened, patience_ms);
  if (access != Access::read_unlocked) return;
  // This keeps the log's index in memory, in place of a file.
  run_script("PRAGMA locking_mode = EXCLUSIVE");
  abandon_files();
}

Rows Connection::query(const char* sql, std::initializer_list<Value> values) {
  return bound(sql, values, true);
}

Rows Connection::bound(const char* sql, std::initializer_list<Value> values, bool copies) {
  auto kept = statements_.find(sql);
  if (kept == statements_.end()) {
    sqlite3_stmt* prepared = nullptr;
    check(database_.get(), sqlite3_prepare_v2(database_.get(), sql, -1, &prepared, nullptr));
    kept = statements_.try_emplace(sql, prepared, sqlite3_finalize).first;
  }
  int index = 0;
  for (const Value& value : values) {
    check(database_.get(), sqlite::bind(kept->second.get(), ++index, value, copies));
  }
  return Rows(kept->second.get());
}

int Connection::run(const char* sql, std::initializer_list<Value> values) {
  for (Rows rows = bound(sql, values, false); rows.next();) {
  }
  return sqlite3_changes(database_.get());
}

std::optional<std::int64_t> Connection::number(const char* sql,
                                               std::initializer_list<Value> values) {
  Rows rows = bound(sql, values, false);
  return rows.next() ? std::optional(rows.number(0)) : std::nullopt;
}

void Connection::run_script(const std::string& sql) {
  check(database_.get(), sqlite3_exec(database_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

void Connection::roll_back() noexcept {
  if (sqlite3_get_autocommit(database_.get()) != 0) return;
  sqlite3_exec(database_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

bool Connection::empty_log() noexcept {
  sqlite3_busy_timeout(database_.get(), 0);
  const int code = sqlite3_wal_checkpoint_v2(database_.get(), nullptr, SQLITE_CHECKPOINT_TRUNCATE,
                                             nullptr, nullptr);
  sqlite3_busy_timeout(database_.get(), patience_ms);
  return code == SQLITE_OK;
}

void Connection::abandon_files() noexcept {
  sqlite3_db_config(database_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
}

bool Connection::is_read_only() const {
  return sqlite3_db_readonly(database_.get(), "main") == 1;
}

// By SQLite's own descriptor, since closing another one would drop this process's locks.
bool Connection::file_is_in_wal_mode() const {
  constexpr int write_version_offset = 18;
  sqlite3_file* file = nullptr;
  sqlite3_file_control(database_.get(), "main", SQLITE_FCNTL_FILE_POINTER,
                       static_cast<void*>(&file));
  char version = 0;
  file->pMethods->xRead(file, &version, 1, write_version_offset);
  return version == 2;
}

void Connection::copy_from(Connection& source) {
  sqlite3_backup* copying =
      sqlite3_backup_init(database_.get(), "main", source.database_.get(), "main");
  if (copying == nullptr) return check(database_.get(), sqlite3_errcode(database_.get()));
  const int code = sqlite3_backup_step(copying, -1);
  sqlite3_backup_finish(copying);
  check(database_.get(), code);
}

void Transaction::commit() try { connection_.run("COMMIT"); } catch (const StoreError& error) {
  // A sync that fails may have reached the disk all the same.
  if (error.cause != StoreError::Cause::other) throw;
  throw StoreError(StoreError::Cause::uncertain, error.what());
}

}  // namespace parlour::sqlite

#include "store/sqlite.hpp"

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

int bind(sqlite3_stmt* statement, int index, const Value& value) {
  if (const auto* number = std::get_if<std::int64_t>(&value)) {
    return sqlite3_bind_int64(statement, index, *number);
  }
  if (const auto* text = std::get_if<std::string_view>(&value)) {
    // A null pointer would bind NULL, not empty text.
    return sqlite3_bind_text64(statement, index, text->empty() ? "" : text->data(), text->size(),
                               SQLITE_TRANSIENT, SQLITE_UTF8);
  }
  return sqlite3_bind_null(statement, index);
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

std::optional<std::string> Rows::text(int column) const {
  const unsigned char* text = sqlite3_column_text(statement_.get(), column);
  if (text == nullptr) return std::nullopt;
  return std::string(reinterpret_cast<const char*>(text),
                     sqlite3_column_bytes(statement_.get(), column));
}

Connection::Connection(const std::filesystem::path& file, Access access)
    : database_(nullptr, sqlite3_close) {
  sqlite3* opened = nullptr;
  const int flags =
      access == Access::read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
  const int code = sqlite3_open_v2(file.c_str(), &opened, flags | SQLITE_OPEN_NOMUTEX, nullptr);
  database_.reset(opened);
  check(opened, code);
  sqlite3_busy_timeout(opened, patience_ms);
}

Rows Connection::query(const char* sql, std::initializer_list<Value> values) {
  auto kept = statements_.find(sql);
  if (kept == statements_.end()) {
    sqlite3_stmt* prepared = nullptr;
    check(database_.get(), sqlite3_prepare_v2(database_.get(), sql, -1, &prepared, nullptr));
    kept = statements_.try_emplace(sql, prepared, sqlite3_finalize).first;
  }
  int index = 0;
  for (const Value& value : values) {
    check(database_.get(), sqlite::bind(kept->second.get(), ++index, value));
  }
  return Rows(kept->second.get());
}

void Connection::run(const char* sql, std::initializer_list<Value> values) {
  for (Rows rows = query(sql, values); rows.next();) {
  }
}

std::optional<std::int64_t> Connection::number(const char* sql,
                                               std::initializer_list<Value> values) {
  Rows rows = query(sql, values);
  return rows.next() ? std::optional(rows.number(0)) : std::nullopt;
}

void Connection::run_script(const std::string& sql) {
  check(database_.get(), sqlite3_exec(database_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

void Connection::roll_back() noexcept {
  if (sqlite3_get_autocommit(database_.get()) != 0) return;
  sqlite3_exec(database_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

void Connection::empty_log() noexcept {
  sqlite3_busy_timeout(database_.get(), 0);
  sqlite3_wal_checkpoint_v2(database_.get(), nullptr, SQLITE_CHECKPOINT_TRUNCATE, nullptr, nullptr);
  sqlite3_busy_timeout(database_.get(), patience_ms);
}

void Transaction::commit() try { connection_.run("COMMIT"); } catch (const StoreError& error) {
  // A sync that fails may have reached the disk all the same.
  if (error.cause != StoreError::Cause::other) throw;
  throw StoreError(StoreError::Cause::uncertain, error.what());
}

}  // namespace parlour::sqlite

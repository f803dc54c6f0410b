// Ownership and errors for the few SQLite calls that the store makes.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace parlour::sqlite {

using Value = std::variant<std::monostate, std::int64_t, std::string_view>;

/// A statement under way. It is reset for its next use when this goes.
class Rows {
 public:
  explicit Rows(sqlite3_stmt* statement);

  [[nodiscard]] bool next();
  [[nodiscard]] std::int64_t number(int column) const;
  [[nodiscard]] bool has(int column) const;
  /// Text or a blob; empty for NULL.
  [[nodiscard]] std::string text(int column) const;
  [[nodiscard]] std::vector<std::string> first_column();

 private:
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

/// Every failure is thrown as a `StoreError`.
class Connection {
 public:
  /// The last two read where SQLite cannot make its side files, and take no lock. One reads the
  /// write-ahead log too, and the other is for a store that has none.
  enum class Access { write, read, read_unlocked, read_without_log };

  explicit Connection(const std::filesystem::path& file, Access access = Access::write);

  /// `sql` is a literal: its statement is prepared once, and kept by its address.
  [[nodiscard]] Rows query(const char* sql, std::initializer_list<Value> values = {});
  /// Returns how many rows it changed.
  int run(const char* sql, std::initializer_list<Value> values = {});
  /// The first column of the first row, if there is one.
  std::optional<std::int64_t> number(const char* sql, std::initializer_list<Value> values = {});
  void run_script(const std::string& sql);
  void roll_back() noexcept;
  /// Empties the write-ahead log, unless that would mean waiting for a reader such as a backup.
  bool empty_log() noexcept;
  /// On closing, touches no file: their names may belong to another store by now.
  void abandon_files() noexcept;
  [[nodiscard]] bool is_read_only() const;
  /// Whether the header on the disk, not the one in the cache, asks for a write-ahead log.
  [[nodiscard]] bool file_is_in_wal_mode() const;
  /// Replaces this database with the pages of another.
  void copy_from(Connection& source);

 private:
  [[nodiscard]] Rows bound(const char* sql, std::initializer_list<Value> values, bool copies);

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> database_;
  std::map<const char*, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>> statements_;
};

/// Rolls back unless it is committed.
class Transaction {
 public:
  explicit Transaction(Connection& connection,
                       Connection::Access access = Connection::Access::write)
      : connection_(connection) {
    connection_.run(access == Connection::Access::write ? "BEGIN IMMEDIATE" : "BEGIN");
  }
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction() { connection_.roll_back(); }

  void commit();

 private:
  Connection& connection_;
};

}  // namespace parlour::sqlite

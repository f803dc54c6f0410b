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
  [[nodiscard]] std::optional<std::string> text(int column) const;

 private:
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

/// Every failure is thrown as a `StoreError`.
class Connection {
 public:
  enum class Access { write, read };

  explicit Connection(const std::filesystem::path& file, Access access = Access::write);

  /// `sql` is a literal: its statement is prepared once, and kept by its address.
  [[nodiscard]] Rows query(const char* sql, std::initializer_list<Value> values = {});
  void run(const char* sql, std::initializer_list<Value> values = {});
  /// The first column of the first row, if there is one.
  std::optional<std::int64_t> number(const char* sql, std::initializer_list<Value> values = {});
  void run_script(const std::string& sql);
  void roll_back() noexcept;
  /// Empties the write-ahead log, unless that would mean waiting for a reader such as a backup.
  void empty_log() noexcept;

 private:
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

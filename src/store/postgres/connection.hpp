// One connection to PostgreSQL that never waits for long. Every failure is a `StoreError`.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/time.hpp"

struct pg_conn;
struct pg_result;

namespace parlour::postgres {

/// A parameter in binary form: `bigint`, `bytea`, `text`, or a `List`.
struct Value {
  Value(std::int64_t number);
  Value(std::string_view text) : bytes(text) {}
  Value(const std::string& text) : bytes(text) {}

  std::string bytes;
};

/// A `bigint[]` or a `bytea[]`, by which one statement does the work of many.
template <typename Element>
class List {
 public:
  void add(std::optional<Element> element);
  [[nodiscard]] bool empty() const { return count_ == 0; }
  operator Value() const;

 private:
  std::string elements_;
  std::int32_t count_ = 0;
};
using Numbers = List<std::int64_t>;
using Texts = List<std::string_view>;

/// Its columns are all `bigint` or `bytea`.
class Rows {
 public:
  explicit Rows(pg_result* result);

  [[nodiscard]] bool next();
  [[nodiscard]] bool has(int column) const;
  [[nodiscard]] std::int64_t number(int column) const;
  [[nodiscard]] std::string text(int column) const;
  [[nodiscard]] std::vector<std::string> first_column();

 private:
  std::shared_ptr<pg_result> result_;
  int row_ = -1;
};

class Connection {
 public:
  /// Connects when first used, and again whenever the connection has been lost.
  explicit Connection(std::string url);

  /// Outside a transaction it may be run twice, if the connection turns out to have died.
  Rows query(const char* sql, std::initializer_list<Value> values = {});

  /// Waits a little for notices on the channels that it listens to.
  [[nodiscard]] std::vector<std::string> await_notices(Millis patience);

 private:
  friend class Transaction;

  void connect();
  Rows exchange(const char* sql, std::initializer_list<Value> values);
  void await_result();
  bool await_socket(short events, Millis patience);
  [[noreturn]] void give_up(const std::string& cause);

  std::string url_;
  std::shared_ptr<pg_conn> connection_;
  bool in_transaction_ = false;
  std::chrono::steady_clock::time_point next_attempt_;
  std::string last_failure_;
};

/// Rolls back unless it is committed.
class Transaction {
 public:
  enum class Kind { change, snapshot };

  explicit Transaction(Connection& connection, Kind kind = Kind::change);
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction();

  void commit();

 private:
  Connection& connection_;
};

/// Where a URL leads, without its password. Throws if it is not one that libpq reads.
[[nodiscard]] std::string address_in(const std::string& url);

}  // namespace parlour::postgres

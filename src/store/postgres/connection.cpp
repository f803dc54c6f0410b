#include "store/postgres/connection.hpp"

#include <poll.h>

#include <array>
#include <utility>

#include "base/strings.hpp"
#include "store/postgres/client_library.hpp"
#include "store/store.hpp"

namespace parlour::postgres {
namespace {

using Cause = StoreError::Cause;
using Steady = std::chrono::steady_clock;

constexpr Millis longest_silence = std::chrono::seconds(10);
/// Without it, each of thousands of waiting requests would try to connect in its turn.
constexpr Millis between_attempts{200};

// A server that freezes holding locks must lose them. Every statement here has an index made for
// it, which the planner could pass over while its statistics are still those of an empty table.
constexpr const char* session_settings = R"(SELECT
    set_config('idle_in_transaction_session_timeout', '5s', false),
    set_config('enable_seqscan', 'off', false),
    set_config('jit', 'off', false),
    CASE WHEN current_setting('synchronous_commit') = 'off'
         THEN set_config('synchronous_commit', 'on', false) END)";

void put_big_endian(std::string& bytes, std::int64_t number, int size) {
  while (size-- > 0) bytes += static_cast<char>(static_cast<std::uint64_t>(number) >> (8 * size));
}

std::string first_line(std::string_view message) {
  return std::string(trimmed(message.substr(0, message.find('\n'))));
}

/// By the SQLSTATE codes of the manual's appendix A.
Cause cause_of_state(std::string_view state) {
  if (state == "53100") return Cause::full;
  if (state == "25006" || state == "42501") return Cause::unwritable;
  if (state.empty() || state.starts_with("08") || state.starts_with("57P") || state == "25P03") {
    return Cause::unreachable;
  }
  return Cause::other;
}

}  // namespace

Value::Value(std::int64_t number) {
  put_big_endian(bytes, number, 8);
}

template <typename Element>
void List<Element>::add(std::optional<Element> element) {
  ++count_;
  if (!element) return put_big_endian(elements_, -1, 4);
  const Value value(*element);
  put_big_endian(elements_, std::ssize(value.bytes), 4);
  elements_ += value.bytes;
}

// As `array_recv` reads it: dimensions, flags, the elements' type, the length and the first index.
template <typename Element>
List<Element>::operator Value() const {
  constexpr int bigint = 20;
  constexpr int bytea = 17;
  std::string bytes;
  for (const int field : {1, 0, std::is_integral_v<Element> ? bigint : bytea, count_, 1}) {
    put_big_endian(bytes, field, 4);
  }
  return bytes + elements_;
}

template class List<std::int64_t>;
template class List<std::string_view>;

Rows::Rows(pg_result* result) : result_(result, PARLOUR_PQ(PQclear)) {}

bool Rows::next() {
  return ++row_ < PARLOUR_PQ(PQntuples)(result_.get());
}

bool Rows::has(int column) const {
  return PARLOUR_PQ(PQgetisnull)(result_.get(), row_, column) == 0;
}

std::int64_t Rows::number(int column) const {
  std::uint64_t number = 0;
  for (const char byte : text(column)) number = number << 8 | static_cast<unsigned char>(byte);
  return static_cast<std::int64_t>(number);
}

std::string Rows::text(int column) const {
  return {PARLOUR_PQ(PQgetvalue)(result_.get(), row_, column),
          static_cast<std::size_t>(PARLOUR_PQ(PQgetlength)(result_.get(), row_, column))};
}

std::vector<std::string> Rows::first_column() {
  std::vector<std::string> texts;
  while (next()) texts.push_back(text(0));
  return texts;
}

Connection::Connection(std::string url) : url_(std::move(url)) {
  (void)address_in(url_);
}

void Connection::connect() {
  if (Steady::now() < next_attempt_) throw StoreError(Cause::unreachable, last_failure_);
  // The URL comes last, so that it may overrule the others.
  const std::array<const char*, 4> keys{"connect_timeout", "fallback_application_name", "dbname"};
  const std::array<const char*, 4> values{"3", "parlour", url_.c_str()};
  connection_.reset(PARLOUR_PQ(PQconnectdbParams)(keys.data(), values.data(), 1),
                    PARLOUR_PQ(PQfinish));
  if (PARLOUR_PQ(PQstatus)(connection_.get()) != CONNECTION_OK) {
    next_attempt_ = Steady::now() + between_attempts;
    give_up(PARLOUR_PQ(PQerrorMessage)(connection_.get()));
  }
  PARLOUR_PQ(PQsetnonblocking)(connection_.get(), 1);
  PARLOUR_PQ(PQsetNoticeProcessor)(connection_.get(), [](void*, const char*) {}, nullptr);
  exchange(session_settings, {});
}

void Connection::give_up(const std::string& cause) {
  last_failure_ = first_line(cause);
  connection_.reset();
  throw StoreError(Cause::unreachable, last_failure_);
}

Rows Connection::query(const char* sql, std::initializer_list<Value> values) {
  if (connection_) {
    try {
      return exchange(sql, values);
    } catch (const StoreError& error) {
      if (in_transaction_ || error.cause != Cause::unreachable) throw;
    }
  }
  if (in_transaction_) throw StoreError(Cause::unreachable, last_failure_);
  connect();
  return exchange(sql, values);
}

Rows Connection::exchange(const char* sql, std::initializer_list<Value> values) {
  std::vector<const char*> starts;
  std::vector<int> lengths;
  for (const Value& value : values) {
    starts.push_back(value.bytes.data());
    lengths.push_back(static_cast<int>(value.bytes.size()));
  }
  const std::vector<int> binary(values.size(), 1);
  if (PARLOUR_PQ(PQsendQueryParams)(connection_.get(), sql, static_cast<int>(values.size()),
                                    nullptr, starts.data(), lengths.data(), binary.data(),
                                    1) == 0) {
    give_up(PARLOUR_PQ(PQerrorMessage)(connection_.get()));
  }
  await_result();
  PGresult* const result = PARLOUR_PQ(PQgetResult)(connection_.get());
  Rows rows(result);
  const ExecStatusType status = PARLOUR_PQ(PQresultStatus)(result);
  const bool done = status == PGRES_TUPLES_OK || status == PGRES_COMMAND_OK;
  const char* state = PARLOUR_PQ(PQresultErrorField)(result, PG_DIAG_SQLSTATE);
  const Cause cause = cause_of_state(state == nullptr ? "" : state);
  const std::string message = first_line(PARLOUR_PQ(PQresultErrorMessage)(result));
  if (!done && cause == Cause::unreachable) give_up(message);
  await_result();
  const Rows end_of_results(PARLOUR_PQ(PQgetResult)(connection_.get()));
  if (done) return rows;
  // A new connection may find the primary elsewhere, or the setting changed.
  if (cause == Cause::unwritable) connection_.reset();
  throw StoreError(cause, message);
}

void Connection::await_result() {
  for (;;) {
    const int unsent = PARLOUR_PQ(PQflush)(connection_.get());
    if (unsent < 0) give_up(PARLOUR_PQ(PQerrorMessage)(connection_.get()));
    if (unsent == 0 && PARLOUR_PQ(PQisBusy)(connection_.get()) == 0) return;
    if (!await_socket(unsent > 0 ? POLLIN | POLLOUT : POLLIN, longest_silence)) {
      give_up("the database did not answer in time");
    }
  }
}

bool Connection::await_socket(short events, Millis patience) {
  pollfd socket{PARLOUR_PQ(PQsocket)(connection_.get()), events};
  if (poll(&socket, 1, static_cast<int>(patience.count())) == 0) return false;
  if (PARLOUR_PQ(PQconsumeInput)(connection_.get()) == 0) {
    give_up(PARLOUR_PQ(PQerrorMessage)(connection_.get()));
  }
  return true;
}

std::vector<std::string> Connection::await_notices(Millis patience) {
  if (!connection_) throw StoreError(Cause::unreachable, last_failure_);
  std::vector<std::string> notices;
  do {
    while (PGnotify* const notice = PARLOUR_PQ(PQnotifies)(connection_.get())) {
      notices.emplace_back(notice->extra);
      PARLOUR_PQ(PQfreemem)(notice);
    }
  } while (notices.empty() && await_socket(POLLIN, patience));
  return notices;
}

Transaction::Transaction(Connection& connection, Kind kind) : connection_(connection) {
  connection_.query(kind == Kind::change ? "BEGIN ISOLATION LEVEL READ COMMITTED"
                                         : "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
  connection_.in_transaction_ = true;
}

// Hanging up rolls back, whatever state the connection is in.
Transaction::~Transaction() {
  if (std::exchange(connection_.in_transaction_, false)) connection_.connection_.reset();
}

void Transaction::commit() try {
  connection_.query("COMMIT");
  connection_.in_transaction_ = false;
} catch (const StoreError& error) {
  if (error.cause != Cause::unreachable) throw;
  throw StoreError(Cause::uncertain, error.what());
}

std::string address_in(const std::string& url) {
  const bool is_url = url.starts_with("postgresql://") || url.starts_with("postgres://");
  // libpq's own complaint would quote the password.
  const std::shared_ptr<PQconninfoOption> options(
      is_url ? PARLOUR_PQ(PQconninfoParse)(url.c_str(), nullptr) : nullptr,
      PARLOUR_PQ(PQconninfoFree));
  if (!options) throw StoreError(Cause::bad_address, "");
  std::map<std::string, std::string> parts{{"host", "localhost"}};
  for (const PQconninfoOption* one = options.get(); one->keyword != nullptr; ++one) {
    if (one->val != nullptr) parts[one->keyword] = one->val;
  }
  // A bare @ or / in a password makes the rest of it read as the host or the database.
  if ((parts["host"] + parts["port"] + parts["dbname"]).find('@') != std::string::npos) {
    throw StoreError(Cause::bad_address, "");
  }
  return parts["host"] + (parts["port"].empty() ? "" : ":" + parts["port"]) + "/" + parts["dbname"];
}

}  // namespace parlour::postgres

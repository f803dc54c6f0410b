#include "store/postgres/notifier.hpp"

#include <random>
#include <sstream>
#include <thread>
#include <utility>

namespace parlour::postgres {
namespace {

constexpr std::size_t longest_notice = 7999;
constexpr std::size_t id_prefix = 12;
constexpr Millis between_looks{50};
/// After so many quiet waits it makes a query, since nothing else shows that a connection died.
constexpr int quiet_looks = 100;

void notify(Connection& database, const std::string& notice) {
  database.query("SELECT pg_notify('parlour', $1::text)", {notice});
}

void read_notice(const std::string& notice, const std::string& own_tag, Notices& heard) {
  std::istringstream lines(notice);
  std::string line;
  if (!std::getline(lines, line) || line == own_tag) return;
  while (std::getline(lines, line)) {
    if (line == "*") heard.anything = true;
    if (line.starts_with('=')) heard.tables.push_back(line.substr(1));
    if (line.starts_with('~')) heard.lines.push_back(line.substr(1));
  }
}

void listen_until_lost(Connection& database, const std::string& own_tag,
                       const std::function<void(Notices)>& hear, const std::stop_token& stop) {
  // A query reconnects by itself, and only a new process id shows that notices were missed.
  const auto process_id = [&] {
    Rows row = database.query("SELECT pg_backend_pid()::bigint");
    return row.next() ? row.number(0) : 0;
  };
  const std::int64_t process = process_id();
  database.query("LISTEN parlour");
  hear({.anything = true});
  for (int quiet = 0; !stop.stop_requested();) {
    const auto notices = database.await_notices(between_looks);
    quiet = notices.empty() ? quiet + 1 : 0;
    if (quiet % quiet_looks == quiet_looks - 1 && process_id() != process) return;
    Notices heard;
    for (const std::string& notice : notices) read_notice(notice, own_tag, heard);
    if (heard.anything || !heard.tables.empty() || !heard.lines.empty()) hear(std::move(heard));
  }
}

}  // namespace

Notifier::Notifier() {
  std::random_device random;
  tag_ = std::to_string(std::uniform_int_distribution<std::uint64_t>()(random));
}

void Notifier::announce(Connection& database, std::span<const std::string> tables) const {
  if (tables.empty()) return;
  std::string notice = tag_;
  for (const std::string& table : tables) notice.append("\n=").append(table, 0, id_prefix);
  notify(database, notice.size() <= longest_notice ? notice : tag_ + "\n*");
}

void Notifier::broadcast(Connection& database, std::span<const std::string> lines) const {
  std::string notice = tag_;
  for (const std::string& line : lines) {
    if (notice.size() + line.size() + 2 > longest_notice) {
      notify(database, std::exchange(notice, tag_));
    }
    notice.append("\n~").append(line);
  }
  notify(database, notice);
}

std::shared_ptr<void> Notifier::listen(const std::string& url,
                                       const std::function<void(Notices)>& hear) const {
  return std::make_shared<std::jthread>([url, hear, tag = tag_](const std::stop_token& stop) {
    for (Connection database(url); !stop.stop_requested();) {
      try {
        listen_until_lost(database, tag, hear, stop);
      } catch (const StoreError&) {
        // The store's own connection reports it.
        std::this_thread::sleep_for(between_looks);
      }
    }
  });
}

}  // namespace parlour::postgres

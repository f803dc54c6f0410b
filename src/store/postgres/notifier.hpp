// Notices between servers, by LISTEN and NOTIFY. A notice is the sender's tag and then lines: `=`
// and how a changed table's id begins, `*` for any table, or `~` and a broadcast line.
#pragma once

#include "store/postgres/connection.hpp"
#include "store/store.hpp"

namespace parlour::postgres {

class Notifier {
 public:
  Notifier();

  /// One notice, which goes out if and when the transaction commits.
  void announce(Connection& database, std::span<const std::string> tables) const;
  void broadcast(Connection& database, std::span<const std::string> lines) const;
  /// Hears all but its own notices.
  [[nodiscard]] std::shared_ptr<void> listen(const std::string& url,
                                             const std::function<void(Notices)>& hear) const;

 private:
  std::string tag_;
};

}  // namespace parlour::postgres

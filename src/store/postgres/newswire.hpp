// News between servers, by LISTEN and NOTIFY. A notice is the sender's tag and then lines: `=` and
// how a changed table's id begins, `*` for any table, or `~` and gossip.
#pragma once

#include "store/postgres/connection.hpp"
#include "store/store.hpp"

namespace parlour::postgres {

class Newswire {
 public:
  Newswire();

  /// One notice, which goes out if and when the transaction commits.
  void announce(Connection& database, std::span<const std::string> tables) const;
  void gossip(Connection& database, std::span<const std::string> lines) const;
  /// Hears all but its own notices.
  [[nodiscard]] std::shared_ptr<void> listen(const std::string& url,
                                             const std::function<void(News)>& hear) const;

 private:
  std::string tag_;
};

}  // namespace parlour::postgres

// The other servers that share the store: what this one hears from them, and tells them.
#pragma once

#include "host/tables/open_table.hpp"

namespace parlour {

/// In order, so that a table can be found by how its id begins.
using OpenTables = std::map<std::string, std::shared_ptr<OpenTable>>;

class OtherServers {
 public:
  /// `take_over` is given each table that is overdue, because its server has died.
  OtherServers(Context& context, OpenTables& open,
               std::function<void(const std::string& id)> take_over);

  void notify(const std::string& table, const Notice& notice);
  void every_second();

 private:
  void hear(const Notices& news);
  void hear_notice(const std::string& line);
  Async<void> send_notices();
  Async<void> find_missed_changes();
  Async<void> find_overdue_tables();

  Context& context_;
  OpenTables& open_;
  std::function<void(const std::string& id)> take_over_;
  std::string name_;
  std::vector<std::string> unsent_;
  bool sending_ = false;
  int checks_wanted_ = 0;
  bool seeking_overdue_ = false;
  int seconds_ = 0;
  std::shared_ptr<void> listening_;
};

}  // namespace parlour

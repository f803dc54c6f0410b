// A table on a server, reached by its link.
#pragma once

#include "fronts/terminal/access/local_table.hpp"

namespace parlour::terminal {

struct Joining {
  std::string link;
  std::string name;
  std::string seat;  ///< Empty for the first that is open.
  bool watch = false;
};

/// Takes an open seat, or the one taken before: its token is kept in the data folder. At a table
/// that has neither, it watches.
[[nodiscard]] CheckedAccess join_remote_table(const Joining& joining, const std::string& data);

}  // namespace parlour::terminal

// Tables in a data folder on this machine, whose owner may sit in any person's seat.
#pragma once

#include "fronts/terminal/access/table_access.hpp"

namespace parlour::terminal {

using CheckedAccess = Checked<std::unique_ptr<TableAccess>>;

/// `data` is the flag as it was given, and `request` that of `POST /api/v1/tables`.
[[nodiscard]] CheckedAccess open_local_table(GameKinds kinds, const std::string& data,
                                             const std::string& own_name, Json request);

/// `which` is the start of an id, the name of a game, or empty for the latest that is unfinished.
/// Without `seats`, it takes every person's but those of guests who can still reach the table.
[[nodiscard]] CheckedAccess resume_local_table(GameKinds kinds, const std::string& data,
                                               const std::string& which,
                                               const std::vector<std::string>& seats);

/// ` --data DIR`, ready for a shell; or nothing if no folder was named.
[[nodiscard]] std::string data_argument(const std::string& data);

}  // namespace parlour::terminal

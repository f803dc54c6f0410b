#pragma once

#include "store/postgres/connection.hpp"
#include "store/store.hpp"

namespace parlour::postgres {

[[nodiscard]] std::vector<std::optional<StoredTable>> load_since(Connection& database,
                                                                 std::span<const Mark> marks);
[[nodiscard]] std::vector<std::string> moved_on(Connection& database, std::span<const Mark> marks);
Heartbeat read_all(Connection& database, const std::function<void(WholeTable)>& take);
[[nodiscard]] std::vector<Outage> outages(Connection& database);
[[nodiscard]] std::optional<Listed> look_up(Connection& database, std::string_view table);
[[nodiscard]] std::vector<Listed> list(Connection& database, const Selection& selection);

/// As the column `names` holds them.
[[nodiscard]] std::string joined_names(const std::set<std::string>& names);

}  // namespace parlour::postgres

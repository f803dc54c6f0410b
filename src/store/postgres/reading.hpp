#pragma once

#include "store/postgres/connection.hpp"
#include "store/store.hpp"

namespace parlour::postgres {

[[nodiscard]] std::vector<std::optional<StoredTable>> load_since(Connection& database,
                                                                 std::span<const LogPlace> places);
[[nodiscard]] std::vector<std::string> moved_on(Connection& database,
                                                std::span<const LogPlace> places);
/// Both within a transaction, and without the collections.
StoreNotes read_all(Connection& database, const TakeTable& take);
StoreNotes read_format_1(Connection& database, const Summarise& summarise, const TakeTable& take);
[[nodiscard]] std::optional<Moment> last_beat(Connection& database);
[[nodiscard]] std::vector<Outage> outages(Connection& database);
[[nodiscard]] std::vector<Listed> look_up(Connection& database,
                                          std::span<const std::string> tables);
[[nodiscard]] std::vector<Listed> list(Connection& database, const Selection& selection);
[[nodiscard]] std::map<std::string, std::string> erased_secrets(
    Connection& database, std::span<const std::string> tables);

}  // namespace parlour::postgres

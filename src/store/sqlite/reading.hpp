// The queries of a store and of a mere reader. A spoilt page costs only the tables that are on it,
// which come out short of their version, or with no card or secrets.
#pragma once

#include "store/sqlite/connection.hpp"
#include "store/store.hpp"

namespace parlour::sqlite {

void load_event_rows(Connection& database, std::int64_t key, int after, StoredTable& into);
[[nodiscard]] std::optional<StoredTable> load(Connection& database, const LogPlace& from);
StoreNotes read_all(Connection& database, const TakeTable& take);
[[nodiscard]] std::optional<Moment> last_beat(Connection& database);
[[nodiscard]] std::vector<Outage> outages(Connection& database);
[[nodiscard]] std::optional<Listed> look_up(Connection& database, const std::string& table);
[[nodiscard]] std::vector<Listed> list(Connection& database, const Selection& selection);
[[nodiscard]] std::vector<std::string> flaws(Connection& database);

}  // namespace parlour::sqlite

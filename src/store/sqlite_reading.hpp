// What a store and a mere reader of it share.
#pragma once

#include "store/sqlite.hpp"
#include "store/store.hpp"

namespace parlour::sqlite {

[[nodiscard]] std::optional<StoredTable> load(Connection& database, const Mark& mark);
Heartbeat read_all(Connection& database, const std::function<void(WholeTable)>& take);
[[nodiscard]] Heartbeat heartbeat(Connection& database);
[[nodiscard]] std::vector<std::string> stored_games(Connection& database);
[[nodiscard]] std::vector<std::string> texts_in(Rows rows);
[[nodiscard]] std::optional<Listed> look_up(Connection& database, std::string_view table);
[[nodiscard]] std::vector<Listed> list(Connection& database, const Selection& selection);
[[nodiscard]] std::vector<std::string> ids_beginning(Connection& database, std::string_view prefix,
                                                     int most);

}  // namespace parlour::sqlite

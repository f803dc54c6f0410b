// What a store and a mere reader of it share.
#pragma once

#include "store/sqlite.hpp"
#include "store/store.hpp"

namespace parlour::sqlite {

[[nodiscard]] std::optional<StoredTable> load(Connection& database, std::string_view table);
[[nodiscard]] std::optional<Listed> look_up(Connection& database, std::string_view table);
[[nodiscard]] std::vector<Listed> list(Connection& database, const Selection& selection);
[[nodiscard]] std::vector<std::string> ids_beginning(Connection& database, std::string_view prefix,
                                                     int most);

}  // namespace parlour::sqlite

// The statements that change a store's tables. Each is called within a transaction.
#pragma once

#include "store/sqlite/connection.hpp"
#include "store/store.hpp"

namespace parlour::sqlite {

/// False, with nothing written, if another writer got there first.
bool write(Connection& database, const Change& change);
/// Writes the whole of a table's row. Without a key it makes one. Returns the key.
std::int64_t put_row(Connection& database, std::optional<std::int64_t> key, std::string_view id,
                     int version, const Summary& summary, std::string_view secrets);
void erase(Connection& database, std::string_view table);
[[nodiscard]] std::optional<std::string> find_code(Connection& database, std::string_view code,
                                                   Moment since);
void note_beat(Connection& database, Moment now);
void note_outage(Connection& database, Outage outage);
std::int64_t copy_in(Connection& database, const TableSource& source);

}  // namespace parlour::sqlite

// The store's tables in PostgreSQL, all in the schema `parlour`.
#pragma once

#include "store/postgres/connection.hpp"
#include "store/store.hpp"

namespace parlour::postgres {

/// Held to the end of the transaction by whoever makes the schema or a table, so that two servers
/// cannot both find an id or a room code free.
void lock_out_other_makers(Connection& database);

/// 0 if there is no schema. Throws for one of a newer Parlour's, or of another program's.
[[nodiscard]] int format_of(Connection& database);
/// Makes the schema, or brings it up to date, wholly or not at all.
void upgrade(Connection& database, const Summarise& summarise);

}  // namespace parlour::postgres

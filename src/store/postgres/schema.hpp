// The store's tables in PostgreSQL, all in the schema `parlour`.
#pragma once

#include "store/postgres/connection.hpp"

namespace parlour::postgres {

/// Held to the end of the transaction by whoever makes the schema or a table, so that two servers
/// cannot both find an id or a room code free.
void lock_out_other_makers(Connection& database);

/// Whether the schema is there. Throws for one of a newer Parlour's, or of another program's.
[[nodiscard]] bool has_schema(Connection& database);
void make_schema(Connection& database);

}  // namespace parlour::postgres

// The store's tables, and the way to them from each earlier format.
#pragma once

#include "store/sqlite/connection.hpp"
#include "store/store.hpp"

namespace parlour::sqlite {

/// Throws for an empty file, or one of a newer Parlour's or of another program's.
[[nodiscard]] int format_of(Connection& database);

/// For a new file, within a transaction.
void make_schema(Connection& database);

/// Brings an earlier format up to date, in a transaction of its own.
void upgrade(Connection& database, const Summarise& summarise);

/// Makes an earlier format read as the present one, to this connection only and as it stands now.
void upgrade_in_memory(Connection& database, const Summarise& summarise);

}  // namespace parlour::sqlite

// The store's tables, in each of its formats.
#pragma once

#include "store/sqlite.hpp"

namespace parlour::sqlite {

/// 0 for an empty file. Throws for one of a newer Parlour's, or of another program's.
[[nodiscard]] int format_of(Connection& database);

/// Takes every step from `format` to the present one. Call it within a transaction.
void upgrade_schema(Connection& database, int format);

}  // namespace parlour::sqlite

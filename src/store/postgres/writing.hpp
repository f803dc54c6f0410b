// The statements that change a store's tables. Each is called within a transaction.
#pragma once

#include "store/postgres/connection.hpp"
#include "store/store.hpp"

namespace parlour::postgres {

/// A few statements, however many changes there are.
std::vector<bool> append(Connection& database, std::span<const Change> changes);
std::vector<Outage> beat(Connection& database, Moment now, Millis tolerance);
std::int64_t copy_in(Connection& database, const TableSource& source);
/// Leaves the table's events as they are.
void rewrite_row(Connection& database, WholeTable table);

}  // namespace parlour::postgres

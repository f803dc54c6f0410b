// The statements for collections. Those that write are called within a transaction.
#pragma once

#include <span>

#include "store/collections.hpp"
#include "store/postgres/connection.hpp"

namespace parlour::postgres {

[[nodiscard]] std::vector<Entry> entries(Connection& database, const EntryRange& range);
[[nodiscard]] std::vector<Entry> find_entries(Connection& database, std::string_view collection,
                                              std::span<const std::string> keys);
[[nodiscard]] std::vector<CollectionSize> collections(Connection& database,
                                                      std::string_view prefix);
[[nodiscard]] std::vector<std::string> damaged_entries(Connection& database);

/// False, with nothing written, if one of them is out of date.
bool put(Connection& database, std::span<const Put> puts);
void remove_entries_of(Connection& database, std::span<const std::string> tables);
void erase_collections(Connection& database, std::string_view prefix);

}  // namespace parlour::postgres

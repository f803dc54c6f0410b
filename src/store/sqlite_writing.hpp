// The statements that change a store's tables. Each is called within a transaction.
#pragma once

#include "store/sqlite.hpp"
#include "store/store.hpp"

namespace parlour::sqlite {

void write(Connection& database, const Append& append);
void remove(Connection& database, std::string_view table);
void index_names(Connection& database, const std::string& table, const Summary& summary);
void note_beat(Connection& database, Moment now);
void note_outage(Connection& database, Outage outage);
std::int64_t copy_in(Connection& database, StoreReader& source);

}  // namespace parlour::sqlite

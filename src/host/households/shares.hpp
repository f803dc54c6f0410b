// Changing which households hold a table, and whose its seats are.
#pragma once

#include "host/households/households.hpp"
#include "host/tables/tables.hpp"

namespace parlour {

/// Changes `secrets`, or leaves them as they are. It may be called more than once for a table.
using EditShares = std::function<void(const TableState&, TableSecrets& secrets)>;

/// Passes over a table that is gone or damaged.
Async<Checked<void>> edit_shares(Context& context, Tables& tables, std::vector<std::string> ids,
                                 EditShares edit);

/// Takes a game out of a household, and deletes it if nobody else has it, or if it still awaits
/// guests.
Async<Checked<void>> leave_game(Context& context, Tables& tables, std::string household,
                                std::string id);

/// Gives the data folder's household every game that is older than households, once.
Async<Checked<void>> adopt_old_games(Context& context, Tables& tables, Households& households);

}  // namespace parlour

// The games in a store. Any of these may throw `StoreError`.
#pragma once

#include "host/archive/card.hpp"

namespace parlour {

constexpr std::array<std::string_view, 3> standing_names{"in_play", "finished", "imported"};

/// Every selected game, the latest first, read a page at a time.
void for_each_listed(StoreReader& store, Selection selection,
                     const std::function<void(const Listed&)>& take);

/// The id of the one table that begins so.
[[nodiscard]] Checked<std::string> find_table(StoreReader& store, std::string_view prefix);

/// Nothing if they are damaged.
[[nodiscard]] std::optional<TableSecrets> read_secrets(const std::string& stored);

/// Throws, with the cause, if it is damaged. `key` is as in `TableSecrets`.
[[nodiscard]] Table load_table(GameKinds kinds, const StoredTable& stored, std::string key = "");
[[nodiscard]] Checked<Table> table_in(GameKinds kinds, const std::optional<StoredTable>& stored);

}  // namespace parlour

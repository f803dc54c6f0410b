// The games in a data folder. Any of these may throw `StoreError`.
#pragma once

#include <filesystem>

#include "host/archive/card.hpp"
#include "store/sqlite_store.hpp"

namespace parlour {

[[nodiscard]] Summarise summariser(GameKinds kinds);

/// Holds the folder, so that nobody else writes to it.
[[nodiscard]] std::unique_ptr<Store> open_store(GameKinds kinds,
                                                const std::filesystem::path& folder);

/// Works beside whoever holds the folder. A store of an earlier format is first brought up to date.
[[nodiscard]] std::unique_ptr<StoreReader> read_store(GameKinds kinds,
                                                      const std::filesystem::path& folder);

constexpr std::array<std::string_view, 3> standing_names{"in_play", "finished", "imported"};

/// Every selected game, the latest first, read a page at a time.
void for_each_listed(StoreReader& store, Selection selection,
                     const std::function<void(const Listed&)>& take);

/// The id of the one table that begins so.
[[nodiscard]] Checked<std::string> find_table(StoreReader& store, std::string_view prefix);

/// Throws, with the cause, if it is damaged. `key` is as in `TableSecrets`.
[[nodiscard]] Table take_up(GameKinds kinds, const StoredTable& stored, std::string key = "");
[[nodiscard]] Checked<Table> table_in(GameKinds kinds, const std::optional<StoredTable>& stored);

}  // namespace parlour

#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "store/store.hpp"

namespace parlour {

constexpr int store_format_version = 2;

/// A table's summary from its log, for a store of an earlier format. Nothing if it is damaged.
using Summarise = std::function<std::optional<Summary>(const StoredTable&)>;

/// Opens `parlour.db` in the folder, making both if need be, and keeps other writers out of it.
/// An earlier format is brought up to date, wholly or not at all.
[[nodiscard]] std::unique_ptr<Store> open_sqlite_store(const std::filesystem::path& folder,
                                                       const Summarise& summarise);

/// Takes no lock, and sees what a writer stores meanwhile. A folder with no store reads as empty.
[[nodiscard]] std::unique_ptr<StoreReader> read_sqlite_store(const std::filesystem::path& folder);

/// Writes all that `source` has to a new file, which is a store like any other, and returns how
/// many tables that was. The file appears whole or not at all.
std::int64_t write_backup(StoreReader& source, const std::filesystem::path& file);

/// Leaves the file as it is, even if it is of an earlier format.
[[nodiscard]] std::unique_ptr<StoreReader> read_backup(const std::filesystem::path& file,
                                                       const Summarise& summarise);

}  // namespace parlour

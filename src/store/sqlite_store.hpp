// The store in a data folder, and its backups, which are SQLite files of the same format.
#pragma once

#include <filesystem>

#include "store/store.hpp"

namespace parlour {

constexpr int store_format_version = 4;

/// A write-ahead log needs memory that all its users share, which a network cannot give.
enum class Disk { local, network };
[[nodiscard]] Disk disk_of(const std::filesystem::path& folder);

/// Opens `parlour.db` in the folder, making both if need be, and keeps other writers out of it.
/// An earlier format is brought up to date, wholly or not at all. On a full or read-only disk it
/// opens all the same, and refuses changes until that is mended. If its files are removed or
/// replaced while it is open, it puts them back.
[[nodiscard]] std::unique_ptr<Store> open_sqlite_store(const std::filesystem::path& folder,
                                                       const Summarise& summarise,
                                                       std::optional<Disk> disk = std::nullopt);

/// Changes nothing, and sees what a writer stores meanwhile. A folder with no store reads as empty.
[[nodiscard]] std::unique_ptr<StoreReader> read_sqlite_store(const std::filesystem::path& folder,
                                                             const Summarise& summarise = {});
[[nodiscard]] std::unique_ptr<StoreReader> read_backup(const std::filesystem::path& file,
                                                       const Summarise& summarise);

/// Writes all that `source` has to a new file, and returns how many tables that was. The file
/// appears whole or not at all.
std::int64_t write_backup(const TableSource& source, const std::filesystem::path& file);

/// A private copy of all that `source` has, which is gone once it is closed.
[[nodiscard]] std::unique_ptr<StoreReader> read_copy(const TableSource& source);

/// Whatever is left of each table in a file that SQLite itself may refuse. The tables have no
/// summaries, their logs may stop short, and their ids and secrets are empty if those are lost.
StoreNotes read_damaged_file(const std::filesystem::path& file, const TakeTable& take);

}  // namespace parlour

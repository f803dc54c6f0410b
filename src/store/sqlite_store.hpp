#pragma once

#include <filesystem>
#include <memory>

#include "store/store.hpp"

namespace parlour {

constexpr int store_format_version = 1;

/// Opens `parlour.db` in the folder, making both if need be, and keeps other processes out of it.
[[nodiscard]] std::unique_ptr<Store> open_sqlite_store(const std::filesystem::path& folder);

}  // namespace parlour

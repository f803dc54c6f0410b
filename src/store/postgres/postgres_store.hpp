#pragma once

#include "store/store.hpp"

namespace parlour {

constexpr int postgres_format_version = 1;

/// Makes its schema if need be. Any number of servers may have it open.
[[nodiscard]] std::unique_ptr<Store> open_postgres_store(const std::string& url);

/// Makes nothing. Throws if the database has no store.
[[nodiscard]] std::unique_ptr<StoreReader> read_postgres_store(const std::string& url);

/// Fit to be shown: it has no password. Empty if it is no URL.
[[nodiscard]] std::string database_name(const std::string& url);

}  // namespace parlour

#pragma once

#include "store/store.hpp"

namespace parlour {

constexpr int postgres_format_version = 3;

/// Makes its schema, or brings it up to date. Any number of servers may have it open.
[[nodiscard]] std::unique_ptr<Store> open_postgres_store(const std::string& url,
                                                         const Summarise& summarise = {});

/// Changes nothing. Throws if the database has no store.
[[nodiscard]] std::unique_ptr<StoreReader> read_postgres_store(const std::string& url,
                                                               const Summarise& summarise = {});

/// Fit to be shown: it has no password. Empty if it is no URL.
[[nodiscard]] std::string database_name(const std::string& url);

}  // namespace parlour

// libpq, loaded when first needed, so that a home with no PostgreSQL need not install it.
#pragma once

#include <libpq-fe.h>

namespace parlour::postgres {

/// Throws `StoreError` if the library or the function is missing.
[[nodiscard]] void* library_function(const char* name);

}  // namespace parlour::postgres

/// One of libpq's functions, with the type that its header gives it.
#define PARLOUR_PQ(name)                                                                 \
  [] {                                                                                   \
    static auto* const found =                                                           \
        reinterpret_cast<decltype(&(name))>(parlour::postgres::library_function(#name)); \
    return found;                                                                        \
  }()

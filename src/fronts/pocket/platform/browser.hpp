// The one way from this module out to the worker that runs it: web/src/pocket/module.ts.
#pragma once

#include "base/parts.hpp"

#ifdef __wasm__
#define PARLOUR_IMPORTED(name) [[clang::import_module("browser"), clang::import_name(name)]]
#define PARLOUR_EXPORTED(name) [[clang::export_name(name)]]
#else
#define PARLOUR_IMPORTED(name)
#define PARLOUR_EXPORTED(name)
#endif

namespace parlour::pocket {

/// Calls the worker's function that the first part names. Throws if that does.
Parts call_browser(const Parts& call);

/// What the worker has ready for this module, which is `size` bytes when joined.
[[nodiscard]] Parts take_from_browser(std::size_t size);

}  // namespace parlour::pocket

#include "store/postgres/client_library.hpp"

#include <dlfcn.h>

#include "store/store.hpp"

namespace parlour::postgres {

void* library_function(const char* name) {
  static void* const library = dlopen("libpq.so.5", RTLD_NOW);
  void* const function = library == nullptr ? nullptr : dlsym(library, name);
  if (function != nullptr) return function;
  throw StoreError(StoreError::Cause::no_client_library, "libpq.so.5");
}

}  // namespace parlour::postgres

#pragma once

#include <string_view>

#include "game/refusal.hpp"
#include "store/store.hpp"

namespace parlour {

/// Tells the operator, on standard error. It must never be given a token.
void log_trouble(std::string_view what, std::string_view cause);

/// Logs it, and gives what to tell the player.
[[nodiscard]] tl::unexpected<Refusal> store_trouble(const StoreError& error);

}  // namespace parlour

// What the server tells its keeper, on standard error. It must never be given a token.
#pragma once

#include <string_view>

#include "games/common/refusal.hpp"
#include "store/store.hpp"

namespace parlour {

enum class LogStyle { troubles_only, text, json };

/// Call it before any thread starts.
void set_log_style(LogStyle style);

/// `event` is a literal such as `table_damaged`, and `fields` are plain values.
void log_note(std::string_view event, const Json& fields = Json::object());
/// Each kind is told at most ten times in ten seconds, and then with how many were left out.
void log_trouble(std::string_view event, std::string_view cause, std::string_view table = "");

/// Logs it, and gives what to tell the player.
[[nodiscard]] tl::unexpected<Refusal> store_trouble(const StoreError& error);

}  // namespace parlour

// The short code that a guest types to find a table.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace parlour {

/// A code leads to its table for so long after the last move.
constexpr std::chrono::hours room_code_life{24};

[[nodiscard]] std::string room_code_from(std::string_view root);

/// The code that was meant, whatever its case, spaces, dashes and look-alike letters.
[[nodiscard]] std::optional<std::string> read_code(std::string_view typed);
/// The same, if it is as long as a room's.
[[nodiscard]] std::optional<std::string> read_room_code(std::string_view typed);

}  // namespace parlour

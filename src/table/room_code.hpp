// The short code that a guest types to find a table.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace parlour {

[[nodiscard]] std::string room_code_from(std::string_view root);

/// The code that was meant, whatever its case, spaces, dashes and look-alike letters.
[[nodiscard]] std::optional<std::string> read_room_code(std::string_view typed);

}  // namespace parlour

#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlour {

[[nodiscard]] std::string_view trimmed(std::string_view text);
[[nodiscard]] std::vector<std::string_view> split_on_spaces(std::string_view text);
[[nodiscard]] std::string lower_case(std::string_view ascii);

/// The whole text as a decimal number.
[[nodiscard]] std::optional<int> parse_int(std::string_view text);

/// Someone's text made fit to quote in a message or on a terminal: valid UTF-8, with U+FFFD for
/// each control character, and an ellipsis after `limit` characters.
[[nodiscard]] std::string printable(std::string_view text, std::size_t limit = 60);

}  // namespace parlour

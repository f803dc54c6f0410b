#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlour {

struct Character {
  char32_t code;
  std::size_t size;  ///< In bytes.

  /// Also the marks that break a line or reverse the text around them.
  [[nodiscard]] constexpr bool is_control() const {
    return code < 0x20 || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
  }
};

/// Of UTF-8 that is not empty. Nothing if it starts with a broken sequence.
[[nodiscard]] std::optional<Character> first_character(std::string_view text);
[[nodiscard]] std::size_t count_characters(std::string_view text);
[[nodiscard]] constexpr bool continues_character(char byte) {
  return (byte & 0xc0) == 0x80;
}

[[nodiscard]] std::string_view trimmed(std::string_view text);
[[nodiscard]] std::vector<std::string_view> split_on_spaces(std::string_view text);
[[nodiscard]] std::string lower_case(std::string_view ascii);

/// The whole text as a decimal number.
[[nodiscard]] std::optional<int> parse_int(std::string_view text);
[[nodiscard]] std::optional<std::int64_t> parse_long(std::string_view text);

/// Someone's text made fit to quote in a message or on a terminal: valid UTF-8, with U+FFFD for
/// each control character, and an ellipsis after `limit` characters.
[[nodiscard]] std::string printable(std::string_view text, std::size_t limit = 60);

}  // namespace parlour

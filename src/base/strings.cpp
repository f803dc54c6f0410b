#include "base/strings.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>

namespace parlour {
namespace {

constexpr std::string_view spaces = " \t\r\n\f\v";

/// Controls, and the marks that break a line or reverse the text around them.
bool is_control(char32_t code) {
  return code < 0x20 || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
         (code >= 0x2066 && code <= 0x2069);
}

struct Character {
  std::size_t bytes;
  bool printable;
};

Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length == 0) return {1, !is_control(lead)};
  if (length == 1 || length > 4 || length > text.size()) return {1, false};
  char32_t code = lead & (0x7fU >> length);
  for (const char byte : text.substr(1, length - 1)) {
    if ((byte & 0xc0) != 0x80) return {1, false};
    code = (code << 6) | static_cast<char32_t>(byte & 0x3f);
  }
  constexpr std::array<char32_t, 5> least_for_length{0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = code >= 0xd800 && code <= 0xdfff;
  return {length,
          code >= least_for_length[length] && code <= 0x10ffff && !surrogate && !is_control(code)};
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  const auto first = text.find_first_not_of(spaces);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::vector<std::string_view> split_on_spaces(std::string_view text) {
  std::vector<std::string_view> parts;
  for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(parts.back().size()))) {
    parts.push_back(text.substr(0, text.find_first_of(spaces)));
  }
  return parts;
}

std::string lower_case(std::string_view ascii) {
  std::string lower(ascii);
  std::ranges::transform(lower, lower.begin(), [](char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  });
  return lower;
}

std::optional<int> parse_int(std::string_view text) {
  int number = 0;
  const char* const last = text.data() + text.size();
  const auto [end, error] = std::from_chars(last - text.size(), last, number);
  if (error != std::errc{} || end != last) return std::nullopt;
  return number;
}

std::string printable(std::string_view text, std::size_t limit) {
  std::string shown;
  for (std::size_t count = 0; !text.empty(); ++count) {
    if (count == limit) return shown + "…";
    const Character character = first_character(text);
    shown += character.printable ? text.substr(0, character.bytes) : "\uFFFD";
    text.remove_prefix(character.bytes);
  }
  return shown;
}

}  // namespace parlour

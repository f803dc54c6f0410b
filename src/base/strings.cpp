#include "base/strings.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <utility>

namespace parlour {
namespace {

constexpr std::string_view spaces = " \t\r\n\f\v";

}  // namespace

std::optional<Character> first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const auto size = static_cast<std::size_t>(std::countl_one(lead));
  if (size == 0) return Character{lead, 1};
  if (size == 1 || size > 4 || size > text.size()) return std::nullopt;
  char32_t code = lead & (0x7fU >> size);
  for (const char byte : text.substr(1, size - 1)) {
    if (!continues_character(byte)) return std::nullopt;
    code = (code << 6) | static_cast<char32_t>(byte & 0x3f);
  }
  constexpr std::array<char32_t, 5> least_for_size{0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = code >= 0xd800 && code <= 0xdfff;
  if (code < least_for_size[size] || code > 0x10ffff || surrogate) return std::nullopt;
  return Character{code, size};
}

std::size_t count_characters(std::string_view text) {
  return text.size() - std::ranges::count_if(text, continues_character);
}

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

std::optional<std::int64_t> parse_long(std::string_view text) {
  std::int64_t number = 0;
  const char* const last = text.data() + text.size();
  const auto [end, error] = std::from_chars(last - text.size(), last, number);
  if (error != std::errc{} || end != last) return std::nullopt;
  return number;
}

std::optional<int> parse_int(std::string_view text) {
  const auto number = parse_long(text);
  if (!number || !std::in_range<int>(*number)) return std::nullopt;
  return static_cast<int>(*number);
}

std::string printable(std::string_view text, std::size_t limit) {
  std::string shown;
  for (std::size_t count = 0; !text.empty(); ++count) {
    if (count == limit) return shown + "…";
    const auto character = first_character(text);
    const std::size_t size = character ? character->size : 1;
    shown += character && !character->is_control() ? text.substr(0, size) : "\uFFFD";
    text.remove_prefix(size);
  }
  return shown;
}

}  // namespace parlour

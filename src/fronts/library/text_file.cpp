#include "fronts/library/text_file.hpp"

#include <algorithm>
#include <array>

#include "base/strings.hpp"

namespace parlour {
namespace {

Character first_in_bytes(std::string_view bytes) {
  if (const auto character = first_character(bytes)) return *character;
  // The rest of Windows-1252 agrees with Unicode.
  constexpr std::u32string_view from_0x80 =
      U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  const auto byte = static_cast<unsigned char>(bytes.front());
  return {byte < 0xa0 ? from_0x80[byte - 0x80] : char32_t{byte}, 1};
}

Character first_in_utf16(std::string_view bytes, bool big_endian) {
  const auto unit = [&](std::size_t at) -> char32_t {
    if (at + 2 > bytes.size()) return U'\uFFFD';
    return static_cast<unsigned char>(bytes[big_endian ? at : at + 1]) << 8 |
           static_cast<unsigned char>(bytes[big_endian ? at + 1 : at]);
  };
  if ((unit(0) & 0xfc00) == 0xd800 && (unit(2) & 0xfc00) == 0xdc00) {
    return {0x10000 + ((unit(0) & 0x3ff) << 10) + (unit(2) & 0x3ff), 4};
  }
  return {(unit(0) & 0xf800) == 0xd800 ? U'\uFFFD' : unit(0),
          std::min<std::size_t>(2, bytes.size())};
}

void append_utf8(char32_t code, std::string& text) {
  const int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  constexpr std::array<char32_t, 4> leads{0, 0xc0, 0xe0, 0xf0};
  text += static_cast<char>(leads[more] | (code >> (6 * more)));
  for (int rest = more - 1; rest >= 0; --rest) {
    text += static_cast<char>(0x80 | ((code >> (6 * rest)) & 0x3f));
  }
}

}  // namespace

std::string TextFile::decode(std::string_view piece, bool last) {
  using enum Units;
  held_ += piece;
  std::string_view rest = held_;
  if (units_ == unknown) {
    // Without a mark, a file starts in ASCII, which leaves every other byte zero.
    const std::size_t zero = rest.find('\0');
    units_ = rest.starts_with("\xff\xfe") || zero == 1   ? little_endian
             : rest.starts_with("\xfe\xff") || zero == 0 ? big_endian
                                                         : bytes;
  }
  std::string text;
  while (rest.size() >= (last ? 1 : 4)) {
    if (units_ == bytes && (rest.front() & 0x80) == 0) {
      const auto* end = std::ranges::find_if(rest, [](char byte) { return (byte & 0x80) != 0; });
      text.append(rest.begin(), end);
      rest = {end, rest.end()};
      continue;
    }
    const Character character =
        units_ == bytes ? first_in_bytes(rest) : first_in_utf16(rest, units_ == big_endian);
    if (character.code != U'\uFEFF') append_utf8(character.code, text);
    rest.remove_prefix(character.size);
  }
  held_.erase(0, held_.size() - rest.size());
  return text;
}

}  // namespace parlour

// What the games and the host need from the platform for text. It is only declared here: the native
// program defines it with ICU, and a browser can with what it has built in. The games' cores and
// the public library do not use it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace parlour {

/// `ascii` is a file in which nothing has shown the encoding yet.
enum class Encoding : std::uint8_t {
  ascii,
  utf8,
  utf16le,
  utf16be,
  western,
  central,
  cyrillic,
  koi8
};

/// As both ICU and a browser know them.
constexpr auto encoding_names =
    std::to_array<std::string_view>({"us-ascii", "utf-8", "utf-16le", "utf-16be", "windows-1252",
                                     "windows-1250", "windows-1251", "koi8-r"});

/// Appends part of a file to `text` as valid UTF-8, and settles `encoding` if these bytes show it.
/// Gives how many bytes it used: unless they are the `last`, a few may be left for the next call.
std::size_t decode_text(std::string_view bytes, bool last, Encoding& encoding, std::string& text);

/// How many of `bytes` decode to the first `text_size` bytes of their text.
[[nodiscard]] std::size_t encoded_size(std::string_view bytes, Encoding encoding,
                                       std::size_t text_size);

/// The same for texts that differ only in letter case or Unicode form: NFKC_Casefold.
[[nodiscard]] std::string case_folded(std::string_view text);

/// Spaces and line ends are passed over.
[[nodiscard]] std::optional<std::string> from_base64(std::string_view text);

constexpr std::string_view byte_order_mark = "\uFEFF";

/// A whole file, without its byte order mark.
[[nodiscard]] inline std::string to_utf8(std::string_view bytes) {
  Encoding encoding = Encoding::ascii;
  std::string text;
  decode_text(bytes, true, encoding, text);
  if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
  return text;
}

}  // namespace parlour

// Text files however they were saved, as UTF-8.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace parlour {

/// In `utf8`, a byte that is no part of a valid sequence is read as Windows-1252. That covers
/// files in Windows-1252 alone, and those joined together from both.
enum class Encoding { utf8, utf16_le, utf16_be };

/// Decodes a file piece by piece. The text is valid UTF-8, and the same wherever the pieces are
/// cut. A byte order mark at the start is dropped, and broken UTF-16 becomes U+FFFD.
class TextDecoder {
 public:
  /// For the start of a file, which shows its encoding.
  TextDecoder() = default;
  /// For taking up a file at any character after its byte order mark.
  explicit TextDecoder(Encoding encoding) : encoding_(encoding) {}

  /// Appends to `text` all that can be decoded so far.
  void decode(std::string_view bytes, std::string& text);
  /// Appends what was held back for want of more bytes.
  void finish(std::string& text);

 private:
  void drain(bool last, std::string& text);

  std::optional<Encoding> encoding_;
  std::string held_;
};

struct DetectedEncoding {
  Encoding encoding;
  std::size_t mark_size;  ///< Of the byte order mark, if there is one.
};

[[nodiscard]] DetectedEncoding detect_encoding(std::string_view start_of_file);

/// How many of `bytes` decode to the first `text_size` bytes of their text.
[[nodiscard]] std::size_t encoded_size(std::string_view bytes, Encoding encoding,
                                       std::size_t text_size);

/// A whole file.
[[nodiscard]] std::string to_utf8(std::string_view bytes);

/// UTF-8 with each character replaced.
[[nodiscard]] std::string map_characters(std::string_view text, char32_t (*replace)(char32_t));

}  // namespace parlour

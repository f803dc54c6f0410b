// The library's own decoder, since it may need nothing but the standard library.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace parlour {

/// Reads UTF-16, or else UTF-8 in which any other byte is Windows-1252.
class TextFile {
 public:
  /// The UTF-8 for the file's next piece. The first must have two bytes, if the file has.
  [[nodiscard]] std::string decode(std::string_view piece, bool last);

 private:
  enum class Units : std::uint8_t { unknown, bytes, little_endian, big_endian };

  Units units_ = Units::unknown;
  std::string held_;
};

}  // namespace parlour

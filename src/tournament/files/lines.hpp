#pragma once

#include <string>

#include "base/platform_text.hpp"

namespace parlour::tournament {

/// A file as UTF-8, with a line feed for any of the three ways to end a line.
[[nodiscard]] inline std::string plain_text(std::string_view bytes) {
  std::string text;
  char before = 0;
  for (const char letter : to_utf8(bytes)) {
    if (letter != '\n' || before != '\r') text += letter == '\r' ? '\n' : letter;
    before = letter;
  }
  return text;
}

}  // namespace parlour::tournament

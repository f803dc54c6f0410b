// What `decode_text` needs of the platform.
#pragma once

#include <vector>

#include "base/platform_text.hpp"

namespace parlour {

struct EncodingGuess {
  std::string name;  ///< As ICU's detector has it.
  int confidence;    ///< Out of 100.
};

[[nodiscard]] std::vector<EncodingGuess> guess_encodings(const std::string& sample);

/// As `decode_text`, once the encoding is known. Files of games are often joined from both UTF-8
/// and Windows-1252, so those two are read as one.
std::size_t convert_text(std::string_view bytes, bool last, Encoding encoding, std::string& text);

}  // namespace parlour

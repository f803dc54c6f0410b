// A list of texts as one text, whatever bytes they hold: `3:one0:5:three`.
#pragma once

#include <charconv>
#include <stdexcept>
#include <string>
#include <vector>

namespace parlour {

using Parts = std::vector<std::string>;

[[nodiscard]] inline std::string joined_parts(const Parts& parts) {
  std::string text;
  for (const std::string& part : parts) {
    text.append(std::to_string(part.size())).append(":").append(part);
  }
  return text;
}

/// Throws if the text is not of that form.
[[nodiscard]] inline Parts split_parts(std::string_view text) {
  Parts parts;
  while (!text.empty()) {
    std::size_t size = 0;
    const char* const end = std::from_chars(text.data(), text.data() + text.size(), size).ptr;
    text.remove_prefix(end - text.data());
    if (!text.starts_with(':') || size >= text.size())
      throw std::runtime_error("a part is cut off");
    parts.emplace_back(text.substr(1, size));
    text.remove_prefix(size + 1);
  }
  return parts;
}

}  // namespace parlour

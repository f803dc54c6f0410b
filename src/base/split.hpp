#pragma once

#include <string_view>
#include <vector>

namespace parlour {

/// Empty parts are kept, so there is always one more part than there are separators.
[[nodiscard]] inline std::vector<std::string_view> split_at(char separator, std::string_view text) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
    end = text.find(separator);
    parts.push_back(text.substr(0, end));
  }
  return parts;
}

}  // namespace parlour

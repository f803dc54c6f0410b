#pragma once

#include <string_view>

namespace parlour {

/// Ids that come from outside go into paths and links, so nothing else may pass for one.
[[nodiscard]] constexpr bool is_table_id(std::string_view text) {
  constexpr std::size_t id_length = 32;
  return text.size() == id_length && text.find_first_not_of("0123456789abcdef") == text.npos;
}

}  // namespace parlour

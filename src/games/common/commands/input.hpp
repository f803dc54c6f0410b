#pragma once

#include <string>

#include "games/common/refusal.hpp"

namespace parlour {

/// The bytes of a file that someone named, or of standard input for `-`.
[[nodiscard]] Checked<std::string> read_input(const std::string& name, std::size_t most_bytes);

}  // namespace parlour

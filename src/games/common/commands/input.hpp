#pragma once

#include <string>

#include <functional>
#include "games/common/refusal.hpp"

namespace parlour {

/// Erases from `bytes` what it has used. The rest comes again, with the next piece after it.
using TakePiece = std::function<Checked<void>(std::string& bytes, bool last)>;

/// Reads a file that someone named, or standard input for `-`, until it ends or `take` refuses.
Checked<void> read_pieces(const std::string& name, const TakePiece& take);

/// The whole of such a file.
[[nodiscard]] Checked<std::string> read_input(const std::string& name, std::size_t most_bytes);

}  // namespace parlour

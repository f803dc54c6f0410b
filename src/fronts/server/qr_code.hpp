#pragma once

#include <string>
#include <vector>

namespace parlour {

constexpr std::size_t longest_qr_text = 500;

/// Rows of `1` for dark and `0` for light, without the margin. None in a build without the
/// library that makes them.
[[nodiscard]] std::vector<std::string> qr_rows(const std::string& text);

/// Drawn with half blocks, light where the terminal writes, inside a margin.
[[nodiscard]] std::vector<std::string> qr_lines(const std::string& text);

}  // namespace parlour

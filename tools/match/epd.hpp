// Files of positions, one a line, as EPD or FEN.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/chess/rules/position.hpp"

namespace parlour::chess::match {

struct EpdRecord {
  Position position;
  std::string id;
  std::vector<Move> best;     ///< `bm`
  std::vector<Move> avoided;  ///< `am`
};

/// Skips blank lines and those that start with `#`. Throws `std::runtime_error`, naming the line,
/// for a position that cannot be played from or a move that is not legal in it.
[[nodiscard]] std::vector<EpdRecord> read_epd(std::string_view bytes, Variant variant = {});

/// Also throws if the file cannot be read, or holds no position.
[[nodiscard]] std::vector<EpdRecord> load_epd(const std::string& path, Variant variant = {});

}  // namespace parlour::chess::match

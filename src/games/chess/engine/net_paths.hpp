// The net's arithmetic, compiled once for each instruction set. All give the same numbers.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "games/chess/engine/net.hpp"

namespace parlour::chess {

/// `width` values that start on a multiple of 64 bytes.
using NetRow = const std::int16_t*;

struct NetPath {
  std::string_view name;
  /// `sum` becomes `start`, plus each added row, minus each removed one.
  void (*combine)(std::int16_t* sum, NetRow start, std::span<const NetRow> added,
                  std::span<const NetRow> removed, std::size_t width);
  /// Adds the board's relations to the mover's values, and runs the rest of the net on both views.
  std::int32_t (*output)(const Net& net, const Board& board, NetRow ours, NetRow theirs);
};

/// Those that this processor can run, from the portable one to the fastest.
[[nodiscard]] std::span<const NetPath> net_paths();

}  // namespace parlour::chess

// The net's arithmetic, compiled once for each instruction set. All give the same numbers.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace parlour::chess {

/// `width` values that start on a multiple of 64 bytes.
using NetRow = const std::int16_t*;

struct NetPath {
  std::string_view name;
  /// `sum` becomes `start`, plus each added row, minus each removed one.
  void (*combine)(std::int16_t* sum, NetRow start, std::span<const NetRow> added,
                  std::span<const NetRow> removed, std::size_t width);
  /// Both views' values, each clipped, squared and weighted. `weights` is two rows long.
  std::int32_t (*output)(NetRow ours, NetRow theirs, NetRow weights, std::size_t width);
};

/// Those that this processor can run, from the portable one to the fastest.
[[nodiscard]] std::span<const NetPath> net_paths();

}  // namespace parlour::chess

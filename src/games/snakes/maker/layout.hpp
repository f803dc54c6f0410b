// How snakes and ladders lie on the drawn board. Lengths are in squares' widths.
#pragma once

#include "games/snakes/rules/board.hpp"

namespace parlour::snakes {

/// Steep, neither stubby nor huge, and clear of the first and last squares.
[[nodiscard]] bool is_shapely(Jump jump, int side);

/// The least distance between two jumps drawn straight; 0 if they cross.
[[nodiscard]] double gap_between(Jump one, Jump other, int side);

/// The mean square of each square's distance from the nearest jump: low when they are well spread.
[[nodiscard]] double emptiness(std::span<const Jump> jumps, int side);

}  // namespace parlour::snakes

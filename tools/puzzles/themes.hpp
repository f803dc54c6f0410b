// What a puzzle is filed under.
#pragma once

#include "games/chess/puzzles/puzzles.hpp"

namespace parlour::chess::mining {

/// Only the patterns that the solution turns on, where the coach's motifs name any that appear. A
/// mate is filed as a mate, whatever leads to it.
[[nodiscard]] std::vector<Motif> themes_of(const Puzzle& puzzle);

}  // namespace parlour::chess::mining

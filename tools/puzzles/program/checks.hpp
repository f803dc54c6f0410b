// The miner's work, held against what others say. Each prints its findings.
#pragma once

#include <span>
#include <string>

#include "games/chess/puzzles/puzzles.hpp"

namespace parlour::chess::mining {

/// Asks another engine for its two best lines at every step of every puzzle. Returns those that it
/// agrees with.
[[nodiscard]] std::vector<Puzzle> cross_checked(std::span<const Puzzle> collection,
                                                const std::string& program, int nodes);

/// Grades the difficulty of the puzzles in a file of the lichess database, which people have
/// rated. Returns whether harder puzzles have the higher ratings.
bool compare_with_ratings(std::string_view csv);

}  // namespace parlour::chess::mining

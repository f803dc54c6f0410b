// Compares two tunings by who wins, which is noisier than their forecasts but is strength itself.
#pragma once

#include <array>
#include <cstdint>

#include "games/chess/engine/tuning.hpp"
#include "games/chess/rules/position.hpp"

namespace parlour::chess::match {

/// The first one's share of the points, less a half, over a game with each colour.
[[nodiscard]] double lead_by_results(const std::array<Tuning, 2>& tunings, const Position& start,
                                     std::uint64_t nodes);

}  // namespace parlour::chess::match

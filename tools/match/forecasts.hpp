// Compares two tunings by how well they foresee a game. A game's result is one noisy number, but
// each of its moves tests a forecast, so this needs about a quarter of the games.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "games/chess/engine/tuning.hpp"
#include "games/chess/rules/position.hpp"

namespace parlour::chess::match {

/// White's share of the point, as each of the two saw it on one move.
using Forecast = std::array<double, 2>;

/// Both search every position, with this many nodes on average. The more hopeful one's move is
/// played, so that a move which only it has found gets its chance to be proved.
[[nodiscard]] std::vector<Forecast> forecast_game(const std::array<Tuning, 2>& tunings,
                                                  const Position& start, std::uint64_t nodes);

/// By how much the first was nearer than the second to the forecasts that followed, in all.
[[nodiscard]] double lead_in(std::span<const Forecast> forecasts);

}  // namespace parlour::chess::match

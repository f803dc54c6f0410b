// The story of a race: how it was won, and the few rolls that people will talk about.
#pragma once

#include "games/common/judge.hpp"
#include "games/snakes/rules/position.hpp"

namespace parlour::snakes {

/// `positions` has the start, and then the one after each of the `steps`.
[[nodiscard]] Story tell_race(const Rules& rules, std::span<const Position> positions,
                              std::span<const Step> steps);

}  // namespace parlour::snakes

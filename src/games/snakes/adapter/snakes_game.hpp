// Snakes & Ladders as the referee and the table see it.
#pragma once

#include "games/common/game.hpp"

namespace parlour::snakes {

[[nodiscard]] GameKind game_kind();

}  // namespace parlour::snakes

// What the web client asks about Snakes & Ladders away from a table.
#pragma once

#include "games/common/game.hpp"

namespace parlour::snakes {

[[nodiscard]] decltype(GameKind::services) services();

}  // namespace parlour::snakes

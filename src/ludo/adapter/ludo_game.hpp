#pragma once

#include "game/game.hpp"

namespace parlour::ludo {

[[nodiscard]] GameKind game_kind();

}  // namespace parlour::ludo

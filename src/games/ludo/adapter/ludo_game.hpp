#pragma once

#include "games/common/game.hpp"

namespace parlour::ludo {

[[nodiscard]] GameKind game_kind();

}  // namespace parlour::ludo

#pragma once

#include "game/game.hpp"

namespace parlour::chess {

[[nodiscard]] GameKind chess_kind();

}  // namespace parlour::chess

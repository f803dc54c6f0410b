#pragma once

#include "games/common/game.hpp"

namespace parlour::chess {

[[nodiscard]] GameKind chess_kind();

}  // namespace parlour::chess

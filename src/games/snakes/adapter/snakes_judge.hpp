#pragma once

#include "games/common/game.hpp"

namespace parlour::snakes {

/// Judges by the exact odds. Refuses a board whose games are too long to follow round by round.
[[nodiscard]] Checked<std::unique_ptr<Judge>> open_judge(const Setup& setup);

}  // namespace parlour::snakes

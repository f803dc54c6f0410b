// Snakes & Ladders as the referee and the table see it.
#pragma once

#include "games/common/game.hpp"

namespace parlour::snakes {

[[nodiscard]] GameKind game_kind();

/// Judges by the exact odds. Refuses a board whose games are too long to follow round by round.
[[nodiscard]] Checked<std::unique_ptr<Judge>> open_judge(const Setup& setup);

/// What the web client asks away from a table.
[[nodiscard]] decltype(GameKind::services) services();

}  // namespace parlour::snakes

// The one place outside a game's folder that names it.
#pragma once

#include "console/command.hpp"
#include "game/game.hpp"

namespace parlour {

[[nodiscard]] GameKinds all_games();

/// `parlour chess …` and the like.
[[nodiscard]] std::vector<Command> game_commands();

}  // namespace parlour

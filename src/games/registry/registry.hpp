// The one place outside a game's folder that names it.
#pragma once

#include "games/common/commands/command.hpp"
#include "games/common/text_board/terminal_game.hpp"

namespace parlour {

/// Lets the games keep what is slow to work out, from one run of the program to the next.
void keep_game_caches();

[[nodiscard]] GameKinds all_games();
[[nodiscard]] TerminalGames terminal_games();

/// `parlour chess …` and the like.
[[nodiscard]] std::vector<Command> game_commands();

}  // namespace parlour

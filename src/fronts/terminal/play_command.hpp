#pragma once

#include "games/common/commands/command.hpp"
#include "games/common/text_board/terminal_game.hpp"

namespace parlour::terminal {

/// Each of `games` is one of `kinds`, and each of `kinds` has one.
[[nodiscard]] Command play_command(GameKinds kinds, TerminalGames games);

}  // namespace parlour::terminal

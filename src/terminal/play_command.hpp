#pragma once

#include "console/command.hpp"
#include "picture/terminal_game.hpp"

namespace parlour::terminal {

/// Each of `games` is one of `kinds`, and each of `kinds` has one.
[[nodiscard]] Command play_command(GameKinds kinds, TerminalGames games);

}  // namespace parlour::terminal

#pragma once

#include "picture/terminal_game.hpp"

namespace parlour::chess {

[[nodiscard]] const TerminalGame& terminal_game();

}  // namespace parlour::chess

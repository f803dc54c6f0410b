#pragma once

#include "picture/terminal_game.hpp"

namespace parlour::snakes {

[[nodiscard]] const TerminalGame& terminal_game();

}  // namespace parlour::snakes

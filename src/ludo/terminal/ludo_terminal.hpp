#pragma once

#include "picture/terminal_game.hpp"

namespace parlour::ludo {

[[nodiscard]] const TerminalGame& terminal_game();

}  // namespace parlour::ludo

#pragma once

#include "games/common/text_board/terminal_game.hpp"

namespace parlour::snakes {

[[nodiscard]] const TerminalGame& terminal_game();

}  // namespace parlour::snakes

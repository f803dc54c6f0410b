#pragma once

#include "games/common/text_board/terminal_game.hpp"

namespace parlour::chess {

[[nodiscard]] const TerminalGame& terminal_game();

}  // namespace parlour::chess

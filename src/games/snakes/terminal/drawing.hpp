#pragma once

#include "games/common/text_board/terminal_game.hpp"
#include "games/snakes/rules/board.hpp"

namespace parlour::snakes {

[[nodiscard]] Board board_in(const Game& game);
[[nodiscard]] bool has_retired(const Json& position, int seat);

[[nodiscard]] TextGrid draw_squares(const Scene& scene, const Look& look, int rows);

}  // namespace parlour::snakes

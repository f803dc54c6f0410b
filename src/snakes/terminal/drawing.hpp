#pragma once

#include "picture/terminal_game.hpp"
#include "snakes/rules/board.hpp"

namespace parlour::snakes {

[[nodiscard]] Board board_in(const Game& game);
[[nodiscard]] bool has_retired(const Json& position, int seat);

[[nodiscard]] Picture draw_squares(const Scene& scene, const Look& look, int rows);

}  // namespace parlour::snakes

// Chess without kings, for learning the pieces: no check, no castling and no en passant.
#pragma once

#include "games/chess/rules/board.hpp"
#include "games/common/game.hpp"

namespace parlour::chess {

/// Of this game or of chess itself.
[[nodiscard]] Board board_of(const Game& game);

/// Whether the set-up has no kings, and so is not for chess itself.
[[nodiscard]] bool is_small(const Setup& setup);

/// `start` is a FEN. With the rule `race`, whoever gets a pawn across the board or leaves the other
/// side no move has won; without it there is no end. The computer's level 1 is gentle, and level 2
/// tries to win.
[[nodiscard]] std::unique_ptr<Game> open_small_game(Setup setup);

/// The same game with the other side to move.
[[nodiscard]] std::unique_ptr<Game> small_game_after_a_pass(const Game& game);

}  // namespace parlour::chess

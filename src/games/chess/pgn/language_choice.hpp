#pragma once

#include "games/chess/pgn/movetext.hpp"

namespace parlour::chess::pgn {

/// Reads the moves from `start` again in every other language, after an English reading has met a
/// foreign letter. If all sound readings agree, that is the game. If none is sound, the fault is
/// that of the one that got furthest.
void choose_language(Scanner& in, std::size_t start, MovetextStyle style, Game& game,
                     MovetextReport& report);

}  // namespace parlour::chess::pgn

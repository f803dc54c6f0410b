#pragma once

#include <string>

#include "games/chess/pgn/game.hpp"

namespace parlour::chess::pgn {

/// A game in the standard's export format, with the blank line that ends it. The roster is filled
/// in, and `Result`, `FEN`, `SetUp` and `Variant` are made to agree with the game itself.
[[nodiscard]] std::string write_game(const Game& game);

}  // namespace parlour::chess::pgn

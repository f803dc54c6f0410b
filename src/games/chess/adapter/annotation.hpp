// A review, written into its game as PGN has it: glyphs, comments and variations.
#pragma once

#include "games/chess/pgn/game.hpp"
#include "games/chess/review/summary.hpp"

namespace parlour::chess {

/// `moves` are the main line's. All that the game holds is kept, apart from older evaluations, and
/// nothing is added that it holds already.
void annotate(pgn::Game& game, std::span<const ReviewedMove> moves, const Summary& summary);

}  // namespace parlour::chess

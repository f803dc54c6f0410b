// The first field of a FEN, for boards that need not be positions.
#pragma once

#include "games/chess/notation/fen.hpp"

namespace parlour::chess {

/// Adds the pieces to an empty board.
[[nodiscard]] std::optional<FenFault> read_placement(std::string_view text, Board& board);

/// Appends them to the text.
void write_placement(const Board& board, std::string& text);

}  // namespace parlour::chess

// A legal move, or the null move, in standard form.
#pragma once

#include <string>

#include "games/chess/rules/position.hpp"

namespace parlour::chess {

/// Castling is the king's own move, or in Chess960 the king taking its rook. A pass is `0000`.
[[nodiscard]] std::string write_uci(const Position& position, Move move);

/// With `+` or `#`. A pass is `--`.
[[nodiscard]] std::string write_san(const Position& position, Move move);

}  // namespace parlour::chess

// Lists of moves, from and to JSON.
#pragma once

#include <span>

#include "games/chess/rules/position.hpp"
#include "games/common/refusal.hpp"

namespace parlour::chess {

enum class Passes : bool { refused, allowed };

/// Moves in SAN or UCI, played one after another. A refusal has the index of the one at fault.
[[nodiscard]] Checked<std::vector<Move>> read_line(Position position, const Json& moves,
                                                   Passes passes = Passes::refused);

/// `{"san", "uci"}`, each a list.
[[nodiscard]] Json write_line(Position position, std::span<const Move> moves);

/// `{"san", "uci", "fen"}`, with the position after it.
[[nodiscard]] Json write_played(const Position& position, Move move);

}  // namespace parlour::chess

// A PGN game as the flat tree of nodes that the analysis board holds.
#pragma once

#include "games/chess/pgn/game.hpp"
#include "games/common/refusal.hpp"

namespace parlour::chess {

[[nodiscard]] Json tree_of(const pgn::Game& game);

/// From such a tree, or from a plain list of moves and clocks. Every move is checked.
[[nodiscard]] Checked<pgn::Game> game_from(const Json& request);

}  // namespace parlour::chess

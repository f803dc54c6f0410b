// The computer at the board: its levels, and when it wants a draw.
#pragma once

#include "chess/engine/search.hpp"

namespace parlour::chess {

constexpr int computer_levels = 5;

struct Decision {
  Move move;
  bool is_worse;  ///< It would rather have a draw than play on.
};

/// `level` runs from 1 to `computer_levels`. Strength is set by nodes, so a level plays the same on
/// any machine that is given the time.
[[nodiscard]] Decision decide(const SearchRequest& request, int level);

/// Whether the computer playing `colour` takes a draw. The side to move must have a move.
[[nodiscard]] bool would_accept_draw(const Position& position, std::span<const Hash> earlier,
                                     Colour colour);

}  // namespace parlour::chess

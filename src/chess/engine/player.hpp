// The computer at the board: its levels, and when it wants a draw.
#pragma once

#include "chess/engine/engine.hpp"

namespace parlour::chess {

constexpr int computer_levels = 5;

struct SearchRequest {
  Position position;
  std::span<const Hash> earlier;   ///< The positions before it, in order.
  Bitboard movers = every_square;  ///< Whose moves may be chosen. One of them must have a move.
  std::uint64_t seed = 0;
  std::stop_token stop;
  std::optional<std::chrono::milliseconds> limit;
};

struct Decision {
  Move move;
  bool is_worse;  ///< It would rather have a draw than play on.
};

/// `level` runs from 1 to `computer_levels`.
[[nodiscard]] Decision decide(const SearchRequest& request, int level);

/// Whether the computer playing `colour` takes a draw. The side to move must have a move.
[[nodiscard]] bool would_accept_draw(const Position& position, std::span<const Hash> earlier,
                                     Colour colour);

}  // namespace parlour::chess

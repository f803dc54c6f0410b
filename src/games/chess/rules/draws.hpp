// Draws by repetition and by fifty moves.
#pragma once

#include <span>

#include "games/chess/rules/position.hpp"

namespace parlour::chess {

enum class DrawRule : std::uint8_t { automatic, claim };

struct DrawLimits {
  int occurrences;
  int quiet_plies;
};

/// From here a draw may be claimed.
constexpr DrawLimits claim_limits{.occurrences = 3, .quiet_plies = 100};

/// From here the game ends by itself.
constexpr DrawLimits limits_under(DrawRule rule) {
  return rule == DrawRule::automatic ? claim_limits
                                     : DrawLimits{.occurrences = 5, .quiet_plies = 150};
}

struct Draws {
  bool repetition = false;
  bool fifty_moves = false;

  [[nodiscard]] bool any() const { return repetition || fifty_moves; }
};

/// `earlier` holds the positions before this one, at least back to the last capture or pawn move.
/// A checkmate reaches no draw, even on the hundredth half-move.
[[nodiscard]] Draws draws_reached(const Position& position, std::span<const Hash> earlier,
                                  DrawLimits limits);

/// The draws that could be claimed by declaring this move.
[[nodiscard]] Draws claims_after(const Position& position, std::span<const Hash> earlier,
                                 Move move);

}  // namespace parlour::chess

#include "games/chess/rules/draws.hpp"

#include <algorithm>

#include "games/chess/rules/moves.hpp"

namespace parlour::chess {

Draws draws_reached(const Position& position, std::span<const Hash> earlier, DrawLimits limits) {
  return {.repetition = std::ranges::count(earlier, position.hash()) + 1 >= limits.occurrences,
          .fifty_moves = position.quiet_plies() >= limits.quiet_plies && !is_checkmate(position)};
}

Draws claims_after(const Position& position, std::span<const Hash> earlier, Move move) {
  // The position that is left has the other side to move, so it need not be among the earlier.
  return draws_reached(position.after(move), earlier, claim_limits);
}

}  // namespace parlour::chess

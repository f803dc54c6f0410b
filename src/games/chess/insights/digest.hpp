// As much of a game and its review as adding up needs.
#pragma once

#include "games/chess/insights/habits.hpp"
#include "games/chess/pgn/game.hpp"
#include "games/chess/review/summary.hpp"

namespace parlour::chess {

/// A move that is at fault.
struct Misstep {
  std::size_t ply = 0;
  Move better = Move::null();
  std::optional<Habit> habit;
  std::optional<Piece> piece;  ///< The one that was lost, or could have been won.
};

struct Digest {
  Line line;
  pgn::Outcome outcome = pgn::Outcome::unknown;
  std::string date;                  ///< `2025-03-09`, or empty.
  std::array<std::string, 2> names;  ///< By colour.
  /// On the mover's clock after each move. Empty if no move has a time.
  std::vector<std::optional<int>> seconds_left;
  std::optional<std::vector<Grade>> grades;  ///< One for each move, once it is reviewed.
  std::vector<Misstep> missteps;

  /// There is one for each move.
  void add_review(std::span<const ReviewedMove> moves);
};

[[nodiscard]] Digest digest_of(const pgn::Game& game, std::string date);

}  // namespace parlour::chess

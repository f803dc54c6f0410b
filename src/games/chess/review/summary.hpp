// What a whole game comes to, once every move has been judged.
#pragma once

#include "games/chess/openings/openings.hpp"
#include "games/chess/pgn/comment.hpp"
#include "games/chess/review/review.hpp"

namespace parlour::chess {

/// All that the summary needs to know of a move's review. The scores are the mover's.
struct Grade {
  Score best = 0;
  Score played = 0;
  Verdict verdict = Verdict::good;
};

[[nodiscard]] Grade grade_of(const ReviewedMove& reviewed);

[[nodiscard]] double chances_lost(const Grade& grade);

/// A move's part in its player's accuracy, from 0 to 1. None for a move that does not test them.
[[nodiscard]] std::optional<double> mark_of(const Position& position, const Grade& grade);

struct Performance {
  /// From 0 to 1. None if no move was a choice made while the game was still open.
  std::optional<double> accuracy;
  int moves = 0;
  int inaccuracies = 0;
  int mistakes = 0;
  int blunders = 0;
};

struct Summary {
  std::optional<OpeningReached> opening;
  std::array<Performance, 2> players;       ///< By colour.
  std::vector<std::size_t> turning_points;  ///< Half-moves, in the order of play.
};

/// There is a grade for each move.
[[nodiscard]] Summary summary_of(const Line& game, std::span<const Grade> grades);

[[nodiscard]] double chances_for_white(Colour mover, Score score);

/// A move's score as White sees the position after it: a mate is one half-move nearer.
[[nodiscard]] pgn::Evaluation evaluation_after(const ReviewedMove& reviewed);

}  // namespace parlour::chess

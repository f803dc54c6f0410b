// A game, judged move by move. docs/chess-review.md has the method.
#pragma once

#include "games/chess/coach/coach.hpp"

namespace parlour::chess {

/// In half-moves. The longest tournament games have about half as many.
constexpr std::size_t longest_reviewed_game = 1000;

/// A review is given so many half-moves at a time, so that it can be shown as it grows.
constexpr std::size_t stretch_plies = 8;

/// Legal moves, or passes.
struct Line {
  Position start;
  std::vector<Move> moves;
};

struct ReviewedMove {
  Position position;  ///< Before it.
  Move move;
  Explanation explanation;      ///< A pass has only its scores.
  std::vector<Move> best_line;  ///< Never empty, unless a pass was made with no move to make.
};

/// The stretch that begins at half-move `first`. It means nothing once a stop has been asked for.
[[nodiscard]] std::vector<ReviewedMove> review_stretch(const Line& game, std::size_t first,
                                                       const std::stop_token& stop = {});

/// A legal move, measured against `best` unless that is the null move, so that what a review called
/// best stays right.
[[nodiscard]] ReviewedMove review_try(const Situation& situation, Move move, Move best,
                                      const std::stop_token& stop = {});

}  // namespace parlour::chess

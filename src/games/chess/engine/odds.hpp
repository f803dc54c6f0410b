// How often a score is won, drawn and lost when the engine plays itself.
#pragma once

#include "games/chess/engine/score.hpp"
#include "games/chess/rules/board.hpp"

namespace parlour::chess {

/// For the side to move. They add up to 1.
struct Odds {
  double win = 0;
  double draw = 0;
  double loss = 0;
};

/// Both sides' men at 1, 3, 3, 5 and 9, up to the 78 that a game starts with.
[[nodiscard]] int material_on(const Board& board);

/// A win's chance is a logistic curve in the score, and a loss's is its mirror image. Each of the
/// curve's two numbers is given for no material, a third, two thirds and all, and is linear
/// between.
struct OddsModel {
  using ByMaterial = std::array<Score, 4>;

  ByMaterial even_chance;  ///< The score that wins half of the time.
  ByMaterial spread;       ///< So much more multiplies the odds of a win by e.

  [[nodiscard]] Odds odds(Score score, int material) const;
};

/// For the built-in net, as `chess-net odds` prints it.
extern const OddsModel fitted_odds;

}  // namespace parlour::chess

#pragma once

#include <optional>

#include "games/chess/rules/types.hpp"

namespace parlour::chess {

/// In hundredths of a pawn, for the side to move. Near `mate_score` it counts half-moves to mate.
using Score = int;

constexpr int most_plies = 200;
constexpr Score mate_score = 32'000;
constexpr Score beyond_any_score = mate_score + 1;
constexpr Score no_score = -beyond_any_score - 1;
/// No evaluation reaches this.
constexpr Score slowest_mate = mate_score - 2 * most_plies;

constexpr bool is_mate(Score score) {
  return score >= slowest_mate || score <= -slowest_mate;
}

/// In whole moves, and negative for the side that is mated.
constexpr std::optional<int> moves_to_mate(Score score) {
  if (!is_mate(score)) return std::nullopt;
  return score > 0 ? (mate_score - score + 1) / 2 : -(mate_score + score) / 2;
}

constexpr Score worth(Piece piece) {
  constexpr std::array<Score, 6> by_piece{100, 315, 330, 510, 950, 0};
  return by_piece[index_of(piece)];
}

}  // namespace parlour::chess

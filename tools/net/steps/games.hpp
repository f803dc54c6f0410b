// Training games on disk: each move with the score that the engine gave it, in four bytes.
#pragma once

#include <iosfwd>
#include <vector>

#include "games/chess/engine/score.hpp"
#include "games/chess/rules/position.hpp"

namespace parlour::chess {

struct ScoredMove {
  Move move;
  std::int16_t score;  ///< For the mover, on the net's scale. A random move has `no_score`.
};

struct TrainingGame {
  std::int16_t start = ordinary_start;  ///< In Chess960's numbering.
  std::int16_t white_half_points = 1;
  std::vector<ScoredMove> moves;

  [[nodiscard]] Position opening() const { return Position::opening({.chess960 = true}, start); }
};

/// A file is a run of games, so files can be joined. They are in the machine's own byte order.
void write_training_game(std::ostream& file, const TrainingGame& game);

/// False at the end of the file, also where a generator was stopped in the middle of a game.
/// Throws `std::runtime_error` if the file holds something else.
[[nodiscard]] bool read_training_game(std::istream& file, TrainingGame& game);

}  // namespace parlour::chess

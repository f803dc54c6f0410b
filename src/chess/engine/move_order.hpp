// Alpha-beta is quick only if the best move tends to be tried first.
#pragma once

#include "chess/rules/position.hpp"

namespace parlour::chess {

constexpr int deepest_ply = 96;

/// Remembers which quiet moves have refuted others.
class MoveOrder {
 public:
  /// Higher comes first: the remembered move, captures, this ply's last refutation, the rest.
  [[nodiscard]] int promise(const Position& position, Move move, Move remembered, int ply) const;
  void note_refutation(const Position& position, Move move, int depth, int ply);

 private:
  std::array<Move, deepest_ply> killers_{};
  std::array<std::array<std::array<int, 64>, 6>, 2> history_{};
};

/// Hands out moves from the most promising down, sorting no further than it is asked to.
class MovePicker {
 public:
  MovePicker(MoveList& moves, const Position& position, const MoveOrder& order, Move remembered,
             int ply);

  /// The null move once there are no more.
  [[nodiscard]] Move next();

 private:
  MoveList& moves_;
  FixedList<int, most_moves> promises_;
  std::size_t taken_ = 0;
};

/// Whether a capture gives a greater piece for a lesser one that is guarded.
[[nodiscard]] bool is_losing_capture(const Position& position, Move move);

}  // namespace parlour::chess

// What a beginner notices. A move that is overlooked plays no part in that turn's thinking.
#pragma once

#include "games/chess/levels/player.hpp"

namespace parlour::chess {

/// Chances, in percent. The first two are for a short move forward, and the rest scale them.
struct Sight {
  int own = 100;
  int theirs = 100;
  int per_square = 100;  ///< For each square past the second. A knight's leap counts as three.
  int backward = 100;
  int per_ply = 100;  ///< For each half-move past the opponent's reply.
};

/// One turn's look at the board. What it overlooks in one line, it overlooks in all.
class Gaze {
 public:
  Gaze(const Sight& sight, const MoveRequest& request, std::uint64_t seed);

  /// `ply` is 0 for the player's own move now, 1 for the reply, and so on.
  [[nodiscard]] bool notices(const Position& position, Move move, int ply) const;

 private:
  [[nodiscard]] int second_looks(const Position& position, Move reply) const;

  Sight sight_;
  Colour player_;
  std::uint64_t seed_;
  Bitboard just_moved_ = 0;
  bool just_captured_ = false;
};

}  // namespace parlour::chess

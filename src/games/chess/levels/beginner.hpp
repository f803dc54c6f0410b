// A player who looks a little way ahead, among the moves that they happen to notice.
#pragma once

#include "games/chess/levels/sight.hpp"

namespace parlour::chess {

struct Beginner {
  int depth = 1;  ///< In half-moves. Captures are followed further.
  Sight sight;
  int greed = 0;   ///< A capture is liked by this many percent of its victim more than it deserves.
  Score whim = 0;  ///< Any move is liked by up to this much more than it deserves.
  std::uint64_t nodes = 20'000;  ///< A ceiling, which only crowded positions reach.
};

/// The request's candidates must be legal, and its seed this turn's own.
[[nodiscard]] Decision think_as(const Beginner& beginner, const MoveRequest& request);

}  // namespace parlour::chess

// A player who uses the engine, for so many nodes a move.
#pragma once

#include "games/chess/levels/player.hpp"

namespace parlour::chess {

struct Calculator {
  std::optional<std::uint64_t> nodes;  ///< With none, it uses all the time that it is given.
  bool simple_evaluation = false;      ///< Past the opening, of which only the net has a good idea.
  Score opening_margin = 25;  ///< It opens with any move that seems within this much of the best.
};

/// The request's candidates must be legal, and its seed this turn's own.
[[nodiscard]] Decision think_as(const Calculator& calculator, const MoveRequest& request);

/// A hash table that suits so long a search, and takes a small part of that time to clear.
[[nodiscard]] std::size_t hash_megabytes_for(Millis time);

}  // namespace parlour::chess

// Seats and positions from outside, which are checked.
#pragma once

#include "games/ludo/adapter/position_json.hpp"

namespace parlour::ludo {

struct Opening {
  Seating seating;
  Position position;
};

/// The `start` may be any position that `write_as_start` gives, or only its pieces and turn.
[[nodiscard]] Checked<Opening> read_opening(const Rulebook& rules, const Setup& setup);

/// Leaves out what the pieces and the turn tell by themselves.
[[nodiscard]] Json write_start(const Rulebook& rules, const Opening& opening);

[[nodiscard]] Checked<Position> read_position(const Rulebook& rules, const Json& json);

}  // namespace parlour::ludo

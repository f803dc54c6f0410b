// The chance of a capture, counted by the plain rules with a real piece on the square.
#pragma once

#include "games/ludo/rules/position.hpp"

namespace parlour::ludo::plain {

/// They differ by what the rolls past the horizon could add.
struct Bounds {
  double least = 0;
  double most = 0;
};

/// `prey` has a piece on `square`, and nobody is done or has retired.
Bounds chance_of_capture(const Rules& rules, const Position& position, Colour hunter, Colour prey,
                         Progress square, int rolls);

}  // namespace parlour::ludo::plain

// Between Ludo's public types and the inner ones of the same names. The inner headers all come
// first, while those names still mean one thing.
#pragma once

#include "fronts/library/alike.hpp"
#include "games/ludo/players/evaluator.hpp"
#include "games/ludo/players/players.hpp"
#include "games/ludo/rules/notation.hpp"
#include "games/ludo/rules/obstacle.hpp"

namespace parlour::ludo::inner {
using ludo::Colour, ludo::Landing, ludo::Move, ludo::Pieces, ludo::Rules;
}

#include "parlour/ludo.hpp"

namespace parlour::ludo::inline v1 {

PARLOUR_ALIKE(Colour, inner::Colour, red, green, yellow, blue, purple, orange);

constexpr inner::Colour inside(Colour colour) {
  return static_cast<inner::Colour>(colour);
}
constexpr Colour outside(inner::Colour colour) {
  return static_cast<Colour>(colour);
}

/// Throws `Error` for a value that an option cannot take.
[[nodiscard]] inner::Rules inside(const Rules& rules);

}  // namespace parlour::ludo::inline v1

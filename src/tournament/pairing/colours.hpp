// Who has White, which is the first seat.
#pragma once

#include "tournament/tournament.hpp"

namespace parlour::tournament {

/// The colours of one player's games, as 1 for White and -1 for Black. Forfeits are left out.
struct Colours {
  int balance = 0;
  int last = 0;
  int before_last = 0;
};

[[nodiscard]] std::vector<Colours> colours_of(const Tournament& tournament);

struct Seating {
  /// Players who would have three of a colour in a row, or three more of it than of the other.
  int breaches = 0;
  /// How far the two are from the colours that they are due.
  int unease = 0;
  bool higher_is_white = true;
};

/// The better way round. Where nothing else decides, the higher player has White if `by_default`.
[[nodiscard]] Seating best_seating(Colours higher, Colours lower, bool by_default = true);

[[nodiscard]] Board seated(const std::vector<Colours>& colours, int higher, int lower,
                           bool by_default = true);

}  // namespace parlour::tournament

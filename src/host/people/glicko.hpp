// Glickman's Glicko-2: glicko.net/glicko/glicko2.pdf
#pragma once

#include <span>

namespace parlour {

struct Rating {
  double value = 1500;
  double deviation = 350;
  double volatility = 0.06;
};

struct RatedOutcome {
  Rating opponent;
  double score = 0;  ///< 1 for a win, and a half for a draw.
};

/// After one rating period, which must have an outcome.
[[nodiscard]] Rating rating_after(const Rating& before, std::span<const RatedOutcome> outcomes);

}  // namespace parlour

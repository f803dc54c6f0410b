#include "chess/coach/chances.hpp"

#include <array>
#include <cmath>

namespace parlour::chess {

double winning_chances(Score score) {
  if (is_mate(score)) return score > 0 ? 1 : 0;
  constexpr double steepness = 0.00368;  // As lichess fitted it to its players' games.
  return 1 / (1 + std::exp(-steepness * score));
}

std::string_view name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 5> names{"best", "good", "inaccuracy", "mistake",
                                                  "blunder"};
  return names[static_cast<std::size_t>(verdict)];
}

Verdict verdict_for(Score best, Score played) {
  const double lost = winning_chances(best) - winning_chances(played);
  if (lost >= 0.2) return Verdict::blunder;
  if (lost >= 0.1) return Verdict::mistake;
  if (lost >= 0.05) return Verdict::inaccuracy;
  return played >= best ? Verdict::best : Verdict::good;
}

}  // namespace parlour::chess

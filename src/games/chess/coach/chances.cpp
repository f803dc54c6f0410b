#include "games/chess/coach/chances.hpp"

#include <array>
#include <cmath>

namespace parlour::chess {
namespace {

/// A short mate is worth pointing out, however won or lost the game is.
bool overlooks_mate(Score best, Score played) {
  constexpr Score mate_in_one = mate_score - 1;
  constexpr Score mate_in_three = mate_score - 5;
  constexpr Score mated_in_two = 4 - mate_score;
  if (best == mate_in_one) return played < best;
  if (best >= mate_in_three) return played < slowest_mate;
  return played <= mated_in_two && !is_mate(best);
}

}  // namespace

double winning_chances(Score score, double steepness) {
  if (is_mate(score)) return score > 0 ? 1 : 0;
  return 1 / (1 + std::exp(-steepness * score));
}

std::string_view name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 6> names{"book",       "best",    "good",
                                                  "inaccuracy", "mistake", "blunder"};
  return names[static_cast<int>(verdict) - static_cast<int>(Verdict::book)];
}

Verdict verdict_for(Score best, Score played) {
  const double lost = winning_chances(best) - winning_chances(played);
  if (lost >= 0.2) return Verdict::blunder;
  if (lost >= 0.1) return Verdict::mistake;
  if (lost >= 0.05 || overlooks_mate(best, played)) return Verdict::inaccuracy;
  return played >= best ? Verdict::best : Verdict::good;
}

}  // namespace parlour::chess

#include "games/ludo/review/plain_odds.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace parlour::ludo {
namespace {

constexpr double rounding_noise = 1e-12;
constexpr double uncertainty_worth_a_word = 0.005;

/// In rising order.
constexpr std::array<PlainOdds, 19> simple_fractions{{{1, 12},
                                                      {1, 11},
                                                      {1, 10},
                                                      {1, 9},
                                                      {1, 8},
                                                      {1, 7},
                                                      {1, 6},
                                                      {1, 5},
                                                      {1, 4},
                                                      {1, 3},
                                                      {2, 5},
                                                      {1, 2},
                                                      {3, 5},
                                                      {2, 3},
                                                      {3, 4},
                                                      {4, 5},
                                                      {5, 6},
                                                      {9, 10},
                                                      {1, 1}}};

}  // namespace

PlainOdds plain_odds(double chance, double uncertainty) {
  const auto excess = [&](PlainOdds odds) { return 1.0 * odds.times / odds.of - chance; };
  PlainOdds odds = simple_fractions.front();
  if (uncertainty > uncertainty_worth_a_word) {
    for (const PlainOdds lower : simple_fractions) {
      if (excess(lower) < rounding_noise) odds = lower;
    }
    if (odds.times < odds.of) odds.manner = PlainOdds::Manner::at_least;
    return odds;
  }
  odds =
      std::ranges::min(simple_fractions, {}, [&](PlainOdds one) { return std::abs(excess(one)); });
  if (std::abs(excess(odds)) + uncertainty > rounding_noise) odds.manner = PlainOdds::Manner::about;
  return odds;
}

}  // namespace parlour::ludo

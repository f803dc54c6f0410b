// What a match's results show. The unit is the pair of games from one opening, since those two are
// not independent.
#pragma once

#include <array>

namespace parlour::chess::match {

/// How many pairs the first player scored 0, ½, 1, 1½ and 2 points in.
using Pairs = std::array<int, 5>;

[[nodiscard]] int count_of(const Pairs& pairs);

/// The logistic rating difference at which this share of the points is expected. Infinite at 0
/// and 1.
[[nodiscard]] double elo_of(double score);

struct Estimate {
  double score;  ///< The first player's share of the points.
  double elo;
  /// The 95% interval. Unbounded where the results set no bound, as when every pair ended alike.
  double elo_low;
  double elo_high;
};

/// There must be a pair.
[[nodiscard]] Estimate estimate(const Pairs& pairs);

/// A sequential probability ratio test between two rating differences.
struct Sprt {
  enum class Verdict { undecided, h0, h1 };

  double elo0 = 0;
  double elo1 = 5;
  double alpha = 0.05;  ///< The chance of accepting `elo1` when `elo0` is true.
  double beta = 0.05;   ///< The chance of accepting `elo0` when `elo1` is true.

  [[nodiscard]] double lower_bound() const;
  [[nodiscard]] double upper_bound() const;
  [[nodiscard]] double log_likelihood_ratio(const Pairs& pairs) const;
  [[nodiscard]] Verdict verdict(const Pairs& pairs) const;
};

}  // namespace parlour::chess::match

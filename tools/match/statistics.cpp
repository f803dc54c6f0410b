#include "match/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace parlour::chess::match {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double deviations_for_95_percent = 1.959963984540054;

/// Keeps a result that has not been seen yet from counting as impossible.
constexpr double least_count = 0.001;

template <typename Term>
double sum_over_results(const Pairs& pairs, double floor, Term term) {
  double sum = 0;
  for (std::size_t result = 0; result < pairs.size(); ++result) {
    sum += std::max<double>(pairs[result], floor) * term(static_cast<double>(result) / 4);
  }
  return sum;
}

/// Of the likeliest distribution of results whose mean is `mean`, less a constant. That
/// distribution is the observed one divided by 1 + tilt × (score − mean), for the one tilt that
/// gives it the right mean.
double log_likelihood(const Pairs& pairs, double mean) {
  double low = -1 / (1 - mean);
  double high = 1 / mean;
  for (int halving = 0; halving < 50; ++halving) {
    const double tilt = (low + high) / 2;
    const double excess = sum_over_results(pairs, least_count, [&](double score) {
      return (score - mean) / (1 + tilt * (score - mean));
    });
    (excess > 0 ? low : high) = tilt;
  }
  const double tilt = (low + high) / 2;
  return -sum_over_results(pairs, least_count,
                           [&](double score) { return std::log1p(tilt * (score - mean)); });
}

double score_at(double elo) {
  return 1 / (1 + std::pow(10, -elo / 400));
}

}  // namespace

int count_of(const Pairs& pairs) {
  return std::accumulate(pairs.begin(), pairs.end(), 0);
}

double elo_of(double score) {
  if (score <= 0) return -infinity;
  if (score >= 1) return infinity;
  return 400 * std::log10(score / (1 - score));
}

Estimate estimate(const Pairs& pairs) {
  const double count = count_of(pairs);
  const double mean = sum_over_results(pairs, 0, [](double score) { return score; }) / count;
  const double variance =
      sum_over_results(pairs, 0, [&](double score) { return std::pow(score - mean, 2); }) / count;
  const double margin =
      variance > 0 ? deviations_for_95_percent * std::sqrt(variance / count) : infinity;
  return {mean, elo_of(mean), elo_of(mean - margin), elo_of(mean + margin)};
}

double Sprt::lower_bound() const {
  return std::log(beta / (1 - alpha));
}

double Sprt::upper_bound() const {
  return std::log((1 - beta) / alpha);
}

double Sprt::log_likelihood_ratio(const Pairs& pairs) const {
  if (count_of(pairs) == 0) return 0;
  return log_likelihood(pairs, score_at(elo1)) - log_likelihood(pairs, score_at(elo0));
}

Sprt::Verdict Sprt::verdict(const Pairs& pairs) const {
  const double ratio = log_likelihood_ratio(pairs);
  if (ratio >= upper_bound()) return Verdict::h1;
  return ratio <= lower_bound() ? Verdict::h0 : Verdict::undecided;
}

}  // namespace parlour::chess::match

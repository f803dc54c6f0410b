// The expected figures come from Python: the intervals from its `statistics` module over the listed
// pair scores, and the ratios by maximising each likelihood over all five probabilities with
// Newton's method, to 40 digits.
#include "match/statistics.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "base/random.hpp"

namespace parlour::chess::match {
namespace {

TEST(Statistics, EloIsLogistic) {
  EXPECT_EQ(elo_of(0.5), 0);
  EXPECT_NEAR(elo_of(10.0 / 11), 400, 1e-9);
  EXPECT_NEAR(elo_of(0.25), -190.8485, 1e-4);
}

TEST(Statistics, TheIntervalComesFromThePairs) {
  const std::vector<std::pair<Pairs, Estimate>> cases{
      {{5, 40, 100, 55, 10}, {0.5297619, 20.705166, 0.689949, 40.858754}},
      {{120, 900, 2000, 950, 130}, {0.5042683, 2.965986, -1.466505, 7.399442}},
      {{30, 60, 80, 25, 5}, {0.39375, -74.972474, -99.890804, -50.792411}},
      {{0, 1, 6, 23, 70}, {0.905, 391.569990, 335.530219, 467.751651}}};
  for (const auto& [pairs, expected] : cases) {
    const Estimate found = estimate(pairs);
    EXPECT_NEAR(found.score, expected.score, 1e-6);
    EXPECT_NEAR(found.elo, expected.elo, 1e-5);
    EXPECT_NEAR(found.elo_low, expected.elo_low, 1e-5);
    EXPECT_NEAR(found.elo_high, expected.elo_high, 1e-5);
  }
}

TEST(Statistics, PairsThatAllEndAlikeClaimNoPrecision) {
  const Estimate level = estimate({0, 0, 3, 0, 0});
  EXPECT_EQ(level.elo, 0);
  EXPECT_TRUE(std::isinf(level.elo_low) && std::isinf(level.elo_high));
  EXPECT_TRUE(std::isinf(estimate({0, 0, 0, 0, 3}).elo));
}

TEST(Sprt, GivesTheGeneralisedLikelihoodRatio) {
  EXPECT_NEAR((Sprt{0, 5}.log_likelihood_ratio({5, 40, 100, 55, 10})), 0.86133301, 1e-6);
  EXPECT_NEAR((Sprt{0, 5}.log_likelihood_ratio({120, 900, 2000, 950, 130})), 0.4554026, 1e-6);
  EXPECT_NEAR((Sprt{-10, 0}.log_likelihood_ratio({30, 60, 80, 25, 5})), -4.055544, 1e-6);
  EXPECT_NEAR((Sprt{0, 20}.log_likelihood_ratio({0, 1, 6, 23, 70})), 5.5907859, 1e-6);
  EXPECT_NEAR((Sprt{0, 10}.log_likelihood_ratio({0, 0, 0, 0, 20})), 0.5674191, 1e-6);
  EXPECT_NEAR((Sprt{0, 10}.log_likelihood_ratio({0, 0, 50, 0, 0})), -1.452045, 1e-6);
}

TEST(Sprt, DecidesAtWaldsBounds) {
  EXPECT_NEAR(Sprt().upper_bound(), 2.944439, 1e-6);
  EXPECT_NEAR((Sprt{0, 5, 0.05, 0.1}.lower_bound()), -2.251292, 1e-6);
  EXPECT_NEAR((Sprt{0, 5, 0.05, 0.1}.upper_bound()), 2.890372, 1e-6);
  EXPECT_EQ(Sprt().verdict({}), Sprt::Verdict::undecided);
  EXPECT_EQ(Sprt().verdict({5, 40, 100, 55, 10}), Sprt::Verdict::undecided);
  EXPECT_EQ((Sprt{-10, 0}.verdict({30, 60, 80, 25, 5})), Sprt::Verdict::h0);
  EXPECT_EQ((Sprt{0, 20}.verdict({0, 1, 6, 23, 70})), Sprt::Verdict::h1);
}

TEST(Sprt, MistakesEqualPlayersAboutAsOftenAsItSays) {
  const Sprt sprt{0, 60, 0.1, 0.1};
  Random random(7);
  int mistakes = 0;
  for (int trial = 0; trial < 300; ++trial) {
    Pairs pairs{};
    while (sprt.verdict(pairs) == Sprt::Verdict::undecided) {
      ++pairs[random.below(3) + random.below(3)];
    }
    if (sprt.verdict(pairs) == Sprt::Verdict::h1) ++mistakes;
  }
  EXPECT_NEAR(mistakes, 30, 15);  // Three standard deviations.
}

}  // namespace
}  // namespace parlour::chess::match

#include "table/dice/fair_dice.hpp"

#include <gtest/gtest.h>

#include <numeric>

#include "base/platform_hashes.hpp"
#include "support/files.hpp"
#include "table/state.hpp"

namespace parlour {
namespace {

TEST(FairDice, AgreeWithThePublishedVectors) {
  const Json vectors = Json::parse(testing::read_file(testing::fixture("dice/vectors.json")));
  for (const Json& one : vectors.at("seed_hashes")) {
    EXPECT_EQ(one.at("seed_hash"), hash_of_seed(one.at("seed").get<std::string>()));
  }
  const std::vector<std::string> links = vectors.at("links");
  SecretChain chain(links.back());
  for (int n = 0; n < std::ssize(links); ++n) {
    EXPECT_EQ(chain.link(chain_length + 1 - static_cast<int>(links.size()) + n), links[n]);
  }
  for (const Json& roll : vectors.at("rolls")) {
    Seeds seeds;
    for (const Json& seed : roll.at("seeds")) seeds[seed.at("seat")] = seed.at("seed");
    const std::vector<int> dice = roll.at("dice");
    EXPECT_EQ(roll_dice(roll.at("table").get<std::string>(), roll.at("link").get<std::string>(),
                        seeds, static_cast<int>(dice.size())),
              dice)
        << roll.at("name");
  }
  std::string hash;
  for (const Json& event : vectors.at("events")) {
    hash = hash_of_event(hash, event);
    EXPECT_EQ(event.at("hash"), hash);
  }
}

double chi_squared(std::span<const int> counts) {
  const double expected = std::accumulate(counts.begin(), counts.end(), 0.0) / std::ssize(counts);
  double sum = 0;
  for (const int count : counts) sum += (count - expected) * (count - expected) / expected;
  return sum;
}

// Taking a byte modulo six without skipping any would score over 1,000 on faces.
TEST(FairDice, TenMillionRollsPassChiSquaredForFacesAndPairs) {
  const Seeds seeds{{0, sha256("a seed")}};
  std::string link = sha256("a secret");
  std::array<int, 6> faces{};
  std::array<int, 36> pairs{};
  for (int roll = 0, previous = 0; roll < 10'000'000; ++roll) {
    link = link_before(link);
    const int face = roll_dice("table", link, seeds, 1).front() - 1;
    ++faces.at(face);
    if (roll % 2 == 1) ++pairs.at(previous * 6 + face);
    previous = face;
  }
  // The 0.1% points for 5 and 35 degrees of freedom.
  EXPECT_LT(chi_squared(faces), 20.515);
  EXPECT_LT(chi_squared(pairs), 66.619);
  std::cout << "faces " << chi_squared(faces) << ", pairs " << chi_squared(pairs) << '\n';
}

}  // namespace
}  // namespace parlour

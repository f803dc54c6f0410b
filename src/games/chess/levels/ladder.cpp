#include "games/chess/levels/ladder.hpp"

#include <algorithm>
#include <cmath>

#include "base/random.hpp"

namespace parlour::chess {
namespace {

// clang-format off
constexpr std::array<Level, computer_levels> ladder{{
    //    depth    own theirs square back ply  greed whim    hunting  rating
    {Beginner{1,  { 60,    10,   60,  50,  30},   50,  90},      300,  100},
    {Beginner{1,  { 82,    41,   72,  60,  50},   35,  80},      500,  250},
    {Beginner{1,  { 92,    66,   80,  70,  65},   25,  75},    1'000,  500},
    {Beginner{1,  { 98,    84,   88,  80,  80},   15,  65},    3'000,  850},
    {Beginner{2,  {100,    92,   94,  88,  85},   10,  60},   30'000, 1150},
    {Beginner{2,  {100,    98,   97,  94,  92},    5,  50},   30'000, 1500},
    {Beginner{3,  {100,   100,   99,  97,  94},    5,  45},   30'000, 1750},
    {Beginner{3,  {100,   100,  100,  99,  98},    0,  35},   30'000, 1950},
    {Calculator{.nodes = 2'200, .simple_evaluation = true},   30'000, 2200},
    {Calculator{.nodes = 550},                                30'000, 2550},
    {Calculator{.nodes = 1'100},                              30'000, 2850},
    {Calculator{.opening_margin = 15},                       300'000, 3400},
}};
// clang-format on

/// The last level has no count of nodes for the ratings below it to go towards.
constexpr std::uint64_t nodes_near_full_strength = 110'000;

/// Strength goes by the logarithm of the nodes.
std::uint64_t nodes_between(double fewer, double more, double share) {
  return std::llround(fewer * std::pow(more / fewer, share));
}

std::optional<Beginner> blend(const Beginner& low, const Beginner& high, double share) {
  if (low.depth != high.depth) return std::nullopt;
  Beginner blended = low;
  const auto shift = [&](int& number, int towards) {
    number = static_cast<int>(std::lround(std::lerp(number, towards, share)));
  };
  for (const auto chance :
       {&Sight::own, &Sight::theirs, &Sight::per_square, &Sight::backward, &Sight::per_ply}) {
    shift(blended.sight.*chance, high.sight.*chance);
  }
  shift(blended.greed, high.greed);
  shift(blended.whim, high.whim);
  return blended;
}

std::optional<Calculator> blend(Calculator low, const Calculator& high, double share) {
  if (low.simple_evaluation != high.simple_evaluation) return std::nullopt;
  low.nodes = nodes_between(*low.nodes, *high.nodes, share);
  return low;
}

std::optional<Beginner> blend(const auto&, const auto&, double) {
  return std::nullopt;
}

}  // namespace

const Level& level_numbered(int number) {
  return ladder[std::clamp(number, 1, computer_levels) - 1];
}

int estimated_rating(int level) {
  return level_numbered(level).rating;
}

Level level_at_rating(int rating, std::uint64_t seed) {
  if (rating <= ladder.front().rating) return ladder.front();
  if (rating >= ladder.back().rating) return ladder.back();
  int upper = 2;
  while (rating > estimated_rating(upper)) ++upper;
  const Level& low = level_numbered(upper - 1);
  Level high = level_numbered(upper);
  if (upper == computer_levels) high.manner = Calculator{.nodes = nodes_near_full_strength};
  const int gap = high.rating - low.rating;
  const double share = static_cast<double>(rating - low.rating) / gap;

  Level level = Random(seed).below(gap) < rating - low.rating ? high : low;
  std::visit(
      [&](const auto& from, const auto& to) {
        if (const auto blended = blend(from, to, share)) level.manner = *blended;
      },
      low.manner, high.manner);
  level.hunting_nodes = nodes_between(low.hunting_nodes, high.hunting_nodes, share);
  level.rating = rating;
  return level;
}

}  // namespace parlour::chess

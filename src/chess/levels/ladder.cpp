#include "chess/levels/ladder.hpp"

#include <algorithm>

namespace parlour::chess {
namespace {

// clang-format off
constexpr std::array<Level, computer_levels> ladder{{
    //        depth  own theirs square back  ply  greed whim   hunting rating
    {Beginner{1,   { 70,    25,    65,  50,  30},    40,  90},     300,   200},
    {Beginner{1,   { 85,    55,    75,  60,  50},    30,  80},     500,   400},
    {Beginner{1,   { 95,    80,    85,  70,  70},    20,  70},   1'000,   600},
    {Beginner{1,   {100,    95,    93,  85,  85},    10,  60},   3'000,   800},
    {Beginner{2,   {100,    98,    97,  93,  92},     5,  45},  30'000,  1000},
    {Beginner{2,   {100,   100,   100,  98,  97},     0,  25},  30'000,  1200},
    {Calculator{.nodes = 600, .simple_evaluation = true, .opening_margin = 30},   30'000, 1400},
    {Calculator{.nodes = 2'000, .simple_evaluation = true, .opening_margin = 30}, 30'000, 1600},
    {Calculator{.nodes = 6'000, .simple_evaluation = true, .opening_margin = 25}, 30'000, 1800},
    {Calculator{.nodes = 10'000, .opening_margin = 25},                           30'000, 2000},
    {Calculator{.nodes = 30'000, .opening_margin = 25},                           60'000, 2200},
    {Calculator{.opening_margin = 15},                                         1'000'000, 3000},
}};
// clang-format on

}  // namespace

const Level& level_numbered(int number) {
  return ladder[std::clamp(number, 1, computer_levels) - 1];
}

int estimated_rating(int level) {
  return level_numbered(level).rating;
}

int level_for_rating(int rating) {
  int level = 1;
  while (level < computer_levels &&
         rating > (estimated_rating(level) + estimated_rating(level + 1)) / 2) {
    ++level;
  }
  return level;
}

}  // namespace parlour::chess

#include "games/chess/levels/ladder.hpp"

#include <algorithm>

namespace parlour::chess {
namespace {

// clang-format off
constexpr std::array<Level, computer_levels> ladder{{
    //    depth    own theirs square back ply  greed whim    hunting  rating
    {Beginner{1,  { 60,    10,   60,  50,  30},   50,  90},      300,  100},
    {Beginner{1,  { 82,    41,   72,  60,  50},   35,  80},      500,  300},
    {Beginner{1,  { 92,    66,   80,  70,  65},   25,  75},    1'000,  550},
    {Beginner{1,  { 98,    84,   88,  80,  80},   15,  65},    3'000,  850},
    {Beginner{2,  {100,    92,   94,  88,  85},   10,  60},   30'000, 1100},
    {Beginner{2,  {100,    98,   97,  94,  92},    5,  50},   30'000, 1350},
    {Beginner{3,  {100,   100,   99,  97,  94},    5,  45},   30'000, 1500},
    {Beginner{3,  {100,   100,  100,  99,  98},    0,  35},   30'000, 1600},
    {Calculator{.nodes = 3'000, .simple_evaluation = true},   30'000, 1800},
    {Calculator{.nodes = 1'300},                              30'000, 1900},
    {Calculator{.nodes = 2'600},                              30'000, 2050},
    {Calculator{.opening_margin = 15},                       300'000, 3000},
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

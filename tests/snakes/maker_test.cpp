#include <gtest/gtest.h>

#include "games/snakes/maker/generate.hpp"
#include "games/snakes/maker/layout.hpp"
#include "games/snakes/odds/race.hpp"

namespace parlour::snakes {
namespace {

void expect_tidy(const Rules& rules) {
  const int side = side_of(rules.board.size());
  int ladders = 0;
  int snakes = 0;
  for (const Jump jump : rules.board.jumps()) {
    ++(jump.is_ladder() ? ladders : snakes);
    EXPECT_TRUE(is_shapely(jump, side));
    for (const Jump other : rules.board.jumps()) {
      EXPECT_TRUE(other == jump || gap_between(jump, other, side) >= least_gap);
    }
  }
  EXPECT_GE(std::min(ladders, snakes), 2);
  EXPECT_FALSE(dead_end(rules));
}

TEST(SnakesLayout, MeasuresGapsOnTheWindingBoard) {
  EXPECT_EQ(gap_between({1, 23}, {3, 21}, 10), 0);
  EXPECT_EQ(gap_between({2, 22}, {19, 39}, 10), 0);
  EXPECT_EQ(gap_between({2, 22}, {16, 36}, 10), 3);
}

TEST(SnakesLayout, FlatStubbyAndHugeJumpsAreNotShapely) {
  EXPECT_TRUE(is_shapely({4, 25}, 10));
  EXPECT_FALSE(is_shapely({56, 53}, 10));
  EXPECT_FALSE(is_shapely({10, 11}, 10));
  EXPECT_FALSE(is_shapely({2, 99}, 10));
}

TEST(SnakesMaker, MakesTidyBoardsOfTheSizeAndLengthAskedFor) {
  for (const BoardOrder& order : std::vector<BoardOrder>{
           {.size = 25, .minutes = 3},
           {.size = 49, .minutes = 5, .players = 3, .finish = Finish::overshoot},
           {.size = 64, .minutes = 10, .finish = Finish::bounce, .six_rolls_again = true},
           {.size = 100, .minutes = 10},
           {.size = 144, .minutes = 20, .players = 4}}) {
    const Rules rules = generate_board(order);
    EXPECT_EQ(rules.board.size(), order.size);
    EXPECT_NEAR(expected_minutes(rules, race_of(rules, order.players)) / order.minutes, 1, 0.05);
    expect_tidy(rules);
  }
}

TEST(SnakesMaker, StaysTidyWhenTheLengthIsOutOfReach) {
  expect_tidy(generate_board({.size = 25, .minutes = 60}));
  expect_tidy(generate_board({.size = 81, .minutes = 1}));
}

TEST(SnakesMaker, TheSeedDecidesTheBoard) {
  const auto made = [](std::uint64_t seed) {
    return generate_board({.size = 36, .minutes = 4, .seed = seed});
  };
  EXPECT_EQ(made(1), made(1));
  EXPECT_NE(made(1), made(2));
}

}  // namespace
}  // namespace parlour::snakes

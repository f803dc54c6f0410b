#include <gtest/gtest.h>

#include <cmath>
#include <numeric>

#include "base/random.hpp"
#include "games/snakes/odds/race.hpp"
#include "games/snakes/odds/turns.hpp"
#include "games/snakes/rules/position.hpp"

namespace parlour::snakes {
namespace {

Board board_of(int size, const std::vector<Jump>& jumps) {
  return std::get<Board>(Board::make(size, jumps));
}

/// Only a six gets on, `sixes` times running, and then a ladder leads home. Any other roll goes
/// back to the gauntlet's first square.
void add_gauntlet(std::vector<Jump>& jumps, int first, int sixes, int last) {
  for (int step = 1; step < 6 * sixes; ++step) {
    if (step % 6 != 0) jumps.push_back({first + step, first});
  }
  if (first + 6 * sixes != last) jumps.push_back({first + 6 * sixes, last});
}

/// The mean wait for this many sixes running.
double wait_for(int sixes) {
  return (std::pow(6, sixes + 1) - 6) / 5;
}

/// From off the board every roll leads to the gauntlet's first square.
Rules gauntlet_of(int sixes) {
  std::vector<Jump> jumps{{1, 6}, {2, 6}, {3, 6}, {4, 6}, {5, 6}};
  add_gauntlet(jumps, 6, sixes, 144);
  return {board_of(144, jumps)};
}

double sum_of(const std::vector<double>& chances) {
  return std::accumulate(chances.begin(), chances.end(), 0.0);
}

TEST(SnakesOdds, TheClassicBoardHasTheKnownLengths) {
  const auto turns = [](Finish finish, bool six_rolls_again) {
    return turns_needed({.finish = finish, .six_rolls_again = six_rolls_again}).expected;
  };
  EXPECT_NEAR(turns(Finish::exact, false), 39.225122, 5e-7);
  EXPECT_NEAR(turns(Finish::bounce, false), 43.324597, 5e-7);
  EXPECT_NEAR(turns(Finish::overshoot, false), 35.834938, 5e-7);
  EXPECT_NEAR(turns(Finish::exact, true), 32.7994, 5e-5);
  EXPECT_NEAR(turns(Finish::bounce, true), 36.2401, 5e-5);
  EXPECT_NEAR(turns(Finish::overshoot, true), 30.0907, 5e-5);
}

TEST(SnakesOdds, TheShortestClassicGameTakesSevenTurns) {
  EXPECT_EQ(turns_needed({}).shortest, 7);
  EXPECT_NEAR(race_of({}, 2).chance_of_lasting_past(6), 1, 1e-14);
  EXPECT_LT(race_of({}, 2).chance_of_lasting_past(7), 0.999);
}

TEST(SnakesOdds, SixesCanFinishABareBoardInOneTurn) {
  EXPECT_EQ(turns_needed({.board = board_of(144, {})}).shortest, 24);
  EXPECT_EQ(turns_needed({.board = board_of(144, {}), .six_rolls_again = true}).shortest, 1);
}

TEST(SnakesOdds, TheFirstOfTwoHasTheKnownChance) {
  const Race race = race_of({}, 2);
  EXPECT_NEAR(race.win_chance[0], 0.50791, 5e-6);
  EXPECT_NEAR(sum_of(race.win_chance), 1, 1e-13);
  EXPECT_LT(race.uncertainty, 1e-14);
}

TEST(SnakesOdds, TwoPlayersWhoEachNeedAOneShareSixToFive) {
  const Race race = race_from({}, std::array{99, 99});
  EXPECT_NEAR(race.win_chance[0], 6.0 / 11, 1e-14);
  EXPECT_NEAR(race.expected_turns, 6, 1e-12);
  EXPECT_EQ(race.rounds_for(0.5), 2);
  EXPECT_EQ(race.rounds_for(0.99), 13);
}

TEST(SnakesOdds, AWaitForOneSixHasTheGeometricDeviation) {
  EXPECT_NEAR(turns_needed(gauntlet_of(1)).deviation, std::sqrt(30), 1e-12);
}

TEST(SnakesOdds, TheLongestBoardsKeepTheirDigits) {
  const Rules rules = gauntlet_of(23);
  const double turns = 1 + wait_for(23);
  EXPECT_NEAR(turns_needed(rules).expected / turns, 1, 1e-12);
  const Race race = race_of(rules, 3);
  EXPECT_NEAR(race.expected_rounds / (turns / 3), 1, 1e-9);
  EXPECT_NEAR(race.rounds_for(0.5) / (turns / 3 * std::log(2)), 1, 1e-5);
  for (const double chance : race.win_chance) EXPECT_NEAR(chance, 1.0 / 3, 1e-10);
  EXPECT_GT(race.uncertainty, 1e-6);
  EXPECT_LT(race.uncertainty, 0.002);
  EXPECT_LT(race.curve.size(), 50'000);
}

TEST(SnakesOdds, PlayersInTwoSlowTrapsWinInProportionToTheirPace) {
  std::vector<Jump> jumps;
  add_gauntlet(jumps, 6, 10, 144);
  add_gauntlet(jumps, 70, 11, 144);
  const Race race = race_from({board_of(144, jumps)}, std::array{70, 6});
  EXPECT_NEAR(race.win_chance[0], wait_for(10) / (wait_for(10) + wait_for(11)), 1e-6);
}

struct Tally {
  double games = 0;
  double sum = 0;
  double squares = 0;

  void add(double value) {
    games += 1;
    sum += value;
    squares += value * value;
  }
  [[nodiscard]] double mean() const { return sum / games; }
  /// Four standard errors.
  [[nodiscard]] double margin() const {
    return 4 * std::sqrt((squares / games - mean() * mean()) / games);
  }
};

void expect_play_to_agree(const Rules& rules, const std::array<int, 3>& starts) {
  const Race race = race_from(rules, starts);
  const double median = race.rounds_for(0.5);
  Random random(7);
  Tally turns;
  Tally long_games;
  std::array<Tally, 3> wins;
  for (int game = 0; game < 10'000; ++game) {
    Position position{.players = 3, .squares = {starts[0], starts[1], starts[2]}};
    int taken = 0;
    for (bool over = false; !over;) {
      const Move move = play_roll(rules, position, random.die());
      taken += move.rolls_again ? 0 : 1;
      over = move.to == rules.board.size();
    }
    turns.add(taken);
    long_games.add(taken > 3 * median ? 1 : 0);
    for (int seat = 0; seat < 3; ++seat) wins[seat].add(winner(rules, position) == seat ? 1 : 0);
  }
  EXPECT_NEAR(turns.mean(), race.expected_turns, turns.margin());
  EXPECT_NEAR(long_games.mean(), race.chance_of_lasting_past(median), long_games.margin());
  for (int seat = 0; seat < 3; ++seat) {
    EXPECT_NEAR(wins[seat].mean(), race.win_chance[seat], wins[seat].margin());
  }
}

TEST(SnakesOdds, PlayByTheRealRulesAgreesUnderEveryOption) {
  for (const Finish finish : {Finish::exact, Finish::bounce, Finish::overshoot}) {
    for (const bool six_rolls_again : {false, true}) {
      const Rules rules{Board::classic(), finish, six_rolls_again};
      expect_play_to_agree(rules, {0, 0, 0});
      expect_play_to_agree({Board::little(), finish, six_rolls_again}, {4, 29, 17});
      EXPECT_NEAR(race_of(rules, 1).expected_turns, turns_needed(rules).expected, 1e-9);
    }
  }
}

}  // namespace
}  // namespace parlour::snakes

#include "games/ludo/players/evaluator.hpp"

#include "ludo/players/matches.hpp"
#include "ludo/training/calibration.hpp"

namespace parlour::ludo {
namespace {

using enum Colour;

TEST(LudoEvaluator, TheSidesChancesAddUpToOneUnderAnyOptions) {
  visit_random_games(100, 10, [](const Match& match) {
    const Chances chances = chances_of_winning(match);
    double sum = 0;
    for (const Colour colour : match.rules().colours()) {
      EXPECT_EQ(chances[colour], chances[match.rules().team_of(colour)]);
      sum += chances[colour];
    }
    EXPECT_NEAR(sum, match.rules().teams ? 2 : 1, 1e-12);
    EXPECT_GE(std::ranges::min(chances.by_colour), 0);
  });
}

TEST(LudoEvaluator, NoColourIsFavoured) {
  visit_random_games(30, 10, [](const Match& match) {
    const Position& position = match.position();
    if (!position.done.empty() || !match.moves().empty()) return;
    const auto next = [&](Colour colour) { return match.rules().clockwise(colour, 1); };
    Position turned{.turn = position.turn};
    turned.turn.colour = next(match.mover());
    for (const Colour colour : position.playing) {
      turned.playing.add(next(colour));
      turned.board[next(colour)] = position.board[colour];
      if (position.board.captors().has(colour)) turned.board.note_capture_by(next(colour));
    }
    const Chances before = chances_of_winning(match);
    const Chances after = chances_of_winning(Match(match.rules(), turned));
    for (const Colour colour : position.playing) EXPECT_EQ(after[next(colour)], before[colour]);
  });
}

TEST(LudoEvaluator, KnowsARaceWhoseOddsAreExact) {
  // Each needs one face of the die, and neither a six: Red wins 1/6 + 25/36 of what Red wins.
  for (const Rules& rules : {presets[0].rules, presets[1].rules, presets[2].rules}) {
    const Match match = match_of({{red, {53, 56, 56, 56}}, {yellow, {54, 56, 56, 56}}}, rules);
    EXPECT_NEAR(chances_of_winning(match)[red], 6.0 / 11, 0.03);
  }
}

TEST(LudoEvaluator, IsExactOnceTheWinnerIsKnownButStillPlaysForPlaces) {
  const Match start =
      match_of({{red, {55, 56, 56, 56}}, {green, {20, 53, 56, 56}}, {yellow, {9, 56, 56, 56}}},
               {.play_on = true});
  const Match won = played(rolled(start, {1}), {55, 1});
  ASSERT_FALSE(won.is_over());
  const Chances certain{{1, 0, 0, 0}};
  EXPECT_EQ(chances_of_winning(rolled(start, {1})), certain);
  EXPECT_EQ(chances_of_winning(won), certain);

  const Match choice = rolled(won, {2});
  const RatedMoves rated = rate_moves(choice);
  ASSERT_EQ(rated.size(), 2U);
  for (const RatedMove& move : rated) EXPECT_EQ(move.chances, certain);
  EXPECT_GT(rated[0].merit, rated[1].merit + 0.2) << "20+2 captures Yellow's last piece";
}

TEST(LudoEvaluator, APlayerWhoRetiresHasNoChanceThoughTheirPartnerHas) {
  const std::array<Progress, pieces_each> out{-1, 3, 20, 56};
  Match match = match_of({{red, out}, {green, out}, {yellow, out}, {blue, out}}, {.teams = true});
  match.retire(yellow);
  const Chances chances = chances_of_winning(match);
  EXPECT_EQ(chances[yellow], 0);
  EXPECT_GT(chances[red], 0.1);
  EXPECT_NEAR(chances[red] + chances[green], 1, 1e-12);
  match.retire(red);
  EXPECT_EQ(chances_of_winning(match), (Chances{{0, 1, 0, 1}}));
}

TEST(LudoEvaluator, AMoveIsWorthThePositionThatItLeadsTo) {
  visit_random_games(60, 10, [](const Match& match) {
    const RatedMoves rated = rate_moves(match);
    ASSERT_EQ(std::ssize(rated), match.moves().size());
    for (int index = 0; index < match.moves().size(); ++index) {
      EXPECT_EQ(rated[index].move, match.moves()[index]);
      EXPECT_EQ(rated[index].chances, chances_of_winning(played(match, rated[index].move)));
    }
  });
}

TEST(LudoEvaluator, WithTwoDiceAMoveIsRatedByTheBestUseOfTheOther) {
  const Match start = match_of({{red, {52, 54, 56, 56}}, {yellow, {55, 56, 56, 56}}},
                               {.dice = 2, .column_jumping = true});
  const RatedMoves rated = rate_moves(rolled(start, {2, 4}));
  ASSERT_EQ(rated.size(), 3U);
  for (const RatedMove& move : rated) {
    EXPECT_EQ(move.merit == 1, (move.move != Move{52, 2})) << move.move.from;
  }
}

TEST(LudoEvaluator, ForecastsAreNearTheShareWon) {
  EXPECT_LT(training::calibrate(1200, 5).overall.widest_gap(), 0.05);
}

TEST(LudoCalibration, TheGapIsOfTheWorstTenth) {
  training::Calibration calibration;
  for (const bool won : {true, false, false, false}) calibration.add(0.25, won);
  EXPECT_EQ(calibration.widest_gap(), 0);
  calibration.add(1, true);
  calibration.add(0.9, false);
  EXPECT_NEAR(calibration.widest_gap(), 0.45, 1e-12);
}

}  // namespace
}  // namespace parlour::ludo

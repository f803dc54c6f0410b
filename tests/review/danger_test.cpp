#include "games/ludo/review/danger.hpp"

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "games/ludo/review/plain_odds.hpp"
#include "ludo/trials/trials.hpp"
#include "review/count/count.hpp"
#include "review/ludo_positions.hpp"

namespace parlour::ludo {
namespace {

using enum Colour;

/// Green's square 1 is Red's 14.
double danger_to_red(const Match& match, Progress square) {
  return Danger(match.rules(), match.position(), red).on(square);
}

TEST(Danger, CountsTheRollsThatASixEarns) {
  const Match match = match_of({{red, {}}, {green, {1, 56, 56, 56}}}, plain_board);
  EXPECT_DOUBLE_EQ(danger_to_red(match, 17), 1.0 / 6);
  EXPECT_DOUBLE_EQ(danger_to_red(match, 21), 1.0 / 36);
  EXPECT_DOUBLE_EQ(danger_to_red(match, 31), 1.0 / 216);
  EXPECT_EQ(danger_to_red(match, 32), 0) << "It would take three sixes.";
  const Match unlimited = match_of({{red, {}}, {green, {1, 56, 56, 56}}},
                                   {.board = Marks::plain, .three_sixes = false});
  EXPECT_DOUBLE_EQ(danger_to_red(unlimited, 32), 1.0 / 216);
}

TEST(Danger, FollowsStarsAndSparesGlobes) {
  const Match match = match_of({{red, {}}, {green, {1, 56, 56, 56}}});
  EXPECT_EQ(danger_to_red(match, 21), 0);
  EXPECT_DOUBLE_EQ(danger_to_red(match, 24), 1.0 / 6 + 1.0 / 36) << "A four, or a six and a four.";
}

TEST(Danger, APieceThatComesOutClearsItsStartGlobe) {
  EXPECT_DOUBLE_EQ(danger_to_red(match_of({{red, {13}}, {green, {}}}), 13), 1.0 / 6);
  EXPECT_DOUBLE_EQ(danger_to_red(match_of({{red, {13}}, {green, {}}}, {.entry_tries = 3}), 13),
                   91.0 / 216);
  EXPECT_EQ(danger_to_red(match_of({{red, {13}}, {green, {}}}, {.board = Marks::safe_squares}), 13),
            0);
}

TEST(Danger, ABlockShieldsWhatIsBehindItAndAPartnerIsNoThreat) {
  EXPECT_EQ(danger_to_red(match_of({{red, {15, 15, 17}}, {green, {1, 56, 56, 56}}}), 17), 0);
  const auto four = [](bool teams) {
    return match_of({{red, {29}}, {green, {}}, {yellow, {1, 56, 56, 56}}, {blue, {}}},
                    {.board = Marks::plain, .teams = teams});
  };
  EXPECT_DOUBLE_EQ(danger_to_red(four(false), 29), 1.0 / 6);
  EXPECT_EQ(danger_to_red(four(true), 29), 0);
}

TEST(Danger, TwoDiceCatchByEitherDieOrTheirTotal) {
  const Match match =
      match_of({{red, {18}}, {green, {1, 56, 56, 56}}}, {.board = Marks::plain, .dice = 2});
  EXPECT_DOUBLE_EQ(danger_to_red(match, 18), 14.0 / 36);
}

TEST(Danger, TwoOpponentsEachHaveTheirTurn) {
  const Match match =
      match_of({{red, {30}}, {green, {14, 56, 56, 56}}, {yellow, {2, 56, 56, 56}}}, plain_board);
  EXPECT_DOUBLE_EQ(danger_to_red(match, 30), 11.0 / 36);
}

TEST(Danger, AnOpponentThatIsKeptOutComesRoundAgain) {
  constexpr Rules rules{.board = Marks::plain, .capture_to_go_home = CaptureToGoHome::go_round};
  // Green's 49 is Red's 10, and Yellow's 23 is two squares short of the one behind Red's start.
  const Match match = match_of({{red, {-2, 12}}, {green, {49}}, {yellow, {23}}}, rules);
  const Danger danger(match.rules(), match.position(), red);
  EXPECT_GT(danger.from(green).chance[12], 1.0 / 6);
  EXPECT_GT(danger.from(yellow).chance[behind_start], 1.0 / 6);
  EXPECT_EQ(danger_to_red(match_of({{red, {12}}, {green, {49}}}, plain_board), 12), 0);
}

TEST(Danger, APartnerWhoRollsGivesTheHunterASecondTurn) {
  const auto four = [](bool partner_rolls) {
    return match_of({{red, {17}}, {green, {1, 56, 56, 56}}, {yellow, {}}, {blue, {56, 56, 56, 56}}},
                    {.board = Marks::plain, .teams = true, .partner_rolls = partner_rolls});
  };
  EXPECT_DOUBLE_EQ(danger_to_red(four(false), 17), 1.0 / 6);
  EXPECT_DOUBLE_EQ(danger_to_red(four(true), 17), 11.0 / 36);
}

TEST(Danger, AnOpponentsSquareHasAFigureOnlyWhenAMoveEndsThere) {
  Match match = match_of({{red, {14}}, {green, {2, 4, 56, 56}}}, plain_board);
  EXPECT_FALSE(map_danger(match).chance[17]);
  match.roll({3, 0});
  const DangerMap map = map_danger(match);
  EXPECT_FALSE(map.chance[15]);
  // A two; or out with a six, then a four or a two; or two sixes, then one face.
  EXPECT_DOUBLE_EQ(map.chance[17].value(), 1.0 / 6 + 2.0 / 36 + 1.0 / 216);
}

/// Everyone's pieces within twenty squares, and Red with one to spare.
Position crowded_position(const Rulebook& rules, Random& random) {
  Start start{.players = rules.colours()};
  const int first = random.below(rules.ring_length());
  for (const Colour colour : rules.colours()) {
    for (int piece = random.below(3); piece >= 0; --piece) {
      const int square = (first + random.below(20)) % rules.ring_length();
      const Progress place = rules.as_counted_by(colour, red, square);
      if (rules.track().has(place)) start.board[colour].move(in_base, place);
    }
  }
  return position_at(rules, start);
}

/// Returns how many chances above zero the count was able to pin exactly.
int compare_with_count(const Rulebook& rules, const Position& position, Colour hunter) {
  const Threat threat = threat_from(rules, position, hunter, red);
  const int rolls = rules.dice == 1 ? 5 : 3;
  int pinned = 0;
  for (const Progress square : rules.track() - squares_of_others(rules, position.board, red)) {
    // Counting for two dice is slow.
    if (rules.dice == 2 && square % 7 != 0) continue;
    Position with_piece = position;
    if (position.board[red].count_on(square) == 0) with_piece.board[red].move(in_base, square);
    const auto counted = plain::chance_of_capture(rules, with_piece, hunter, red, square, rolls);
    EXPECT_GE(threat.chance[square] + threat.uncertainty, counted.least - 1e-12) << square;
    EXPECT_LE(threat.chance[square], counted.most + 1e-12) << square;
    pinned += counted.least > 0 && counted.least == counted.most ? 1 : 0;
  }
  return pinned;
}

TEST(Danger, AgreesWithACountByThePlainRulesUnderAnyOptions) {
  Random random(7);
  int pinned = 0;
  for (int trial = 0; trial < 50; ++trial) {
    SCOPED_TRACE(trial);
    Rules options = trials::numbered_rules(random.below(trials::rule_sets));
    options.dice = 1;
    const Rulebook rules(options);
    const Colour hunter =
        rules.teams ? green : rules.clockwise(red, 1 + random.below(rules.arms - 1));
    pinned += compare_with_count(rules, crowded_position(rules, random), hunter);
  }
  EXPECT_GT(pinned, 200);
}

// The count tries every order of everything, so the hunter is left few pieces.
TEST(Danger, AgreesWithTheCountForTwoDice) {
  Random random(8);
  int pinned = 0;
  for (int trial = 0; trial < 12; ++trial) {
    SCOPED_TRACE(trial);
    Rules options = trial < 2 ? Rules() : trials::numbered_rules(random.below(trials::rule_sets));
    options.dice = 2;
    options.pieces_to_win = pieces_each;
    options.entry_tries = 1;
    const Rulebook rules(options);
    const Progress home = rules.home();
    Position position = crowded_position(rules, random);
    Pieces& hunters = position.board[green];
    const int kept = rules.two_dice_bonus == TwoDiceBonus::any_six ? 1 : 2;
    while (hunters.count_on(home) < pieces_each - kept)
      hunters.move(hunters.places().first(), home);
    pinned += compare_with_count(rules, position, green);
  }
  EXPECT_GT(pinned, 10);
}

TEST(Danger, AMoveThatBreaksABlockIsNotShieldedByIt) {
  Match match = match_of({{red, {15, 15}}, {green, {1, 56, 56, 56}}}, plain_board);
  EXPECT_EQ(map_danger(match).chance[18], 0);
  match.roll({3, 0});
  EXPECT_DOUBLE_EQ(map_danger(match).chance[18].value(), 1.0 / 6);
}

double uncertainty_when_all_are_out(const Rules& rules) {
  const Match match = match_of({{red, {2, 17, 30, 41}},
                                {green, {1, 2, 9, 30}},
                                {yellow, {3, 10, 20, 44}},
                                {blue, {1, 7, 15, 25}}},
                               rules);
  return Danger(match.rules(), match.position(), red).uncertainty();
}

TEST(Danger, IsExactOnACrowdedBoardUnlessTurnsCanBeVeryLongAndThenSaysSo) {
  for (const Preset& preset : presets) {
    const double uncertainty = uncertainty_when_all_are_out(preset.rules);
    if (preset.rules.bonus_on_capture) {
      EXPECT_GT(uncertainty, 0);
    } else {
      EXPECT_LE(uncertainty, preset.rules.three_sixes ? 0 : 3e-6) << preset.name;
    }
  }
}

TEST(PlainOdds, SaysExactlyOnlyWhatIsExact) {
  using enum PlainOdds::Manner;
  EXPECT_EQ(plain_odds(1.0 / 3, 0), (PlainOdds{1, 3, exactly}));
  EXPECT_EQ(plain_odds(1.0 / 3, 0.001), (PlainOdds{1, 3, about}));
  EXPECT_EQ(plain_odds(7.0 / 36, 0), (PlainOdds{1, 5, about}));
  EXPECT_EQ(plain_odds(14.0 / 36, 0), (PlainOdds{2, 5, about}));
  EXPECT_EQ(plain_odds(14.0 / 36, 0.03), (PlainOdds{1, 3, at_least}));
  EXPECT_EQ(plain_odds(0.98, 0), (PlainOdds{1, 1, about}));
}

}  // namespace
}  // namespace parlour::ludo

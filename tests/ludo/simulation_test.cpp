// The computer players, the simulation and its command, and the long trials of the rules.
#include "games/ludo/players/simulation.hpp"

#include "games/ludo/adapter/ludo_game.hpp"
#include "ludo/allocations.hpp"
#include "ludo/scene.hpp"
#include "ludo/trials/trials.hpp"
#include "support/cases.hpp"
#include "support/programs.hpp"

namespace parlour::ludo {
namespace {

Simulation one_against_three(Player one, Player others, const Rules& rules = {}) {
  Simulation simulation{.rules = rules, .seed = 1};
  for (const Player player : {one, others, others, others}) simulation.players.push_back(player);
  return simulation;
}

double share_won(Player one, Player others, const Rules& rules, int games) {
  return static_cast<double>(play_games(one_against_three(one, others, rules), 0, games).wins[0]) /
         games;
}

Json suggestion(int level, const char* start, const char* roll) {
  return testing::ask_referee(game_kind(), {{"game", "ludo"},
                                            {"start", {{"pieces", Json::parse(start)}}},
                                            {"actions", {roll}},
                                            {"suggest", {{"level", level}}}})["suggestion"];
}

TEST(LudoTrials, ThePlainRulesAgreeAtEveryStepUnderRandomOptions) {
  for (std::uint64_t seed = 0; seed < 1500; ++seed) {
    ASSERT_EQ(trials::disagreement_in_game(seed), std::nullopt) << "seed " << seed;
  }
}

TEST(LudoTrials, TheCompactAndTheGeneralFormPlayTheSameGame) {
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    ASSERT_TRUE(trials::forms_agree_in_game(seed)) << "seed " << seed;
  }
}

TEST(LudoTrials, GamesEndUnderAnyOptionsThoughThePlayersStall) {
  for (int number = 0; number < trials::rule_sets; number += 2503) {
    ASSERT_TRUE(trials::rolls_when_stalling(trials::numbered_rules(number), number, 100'000))
        << "rule set " << number;
  }
}

TEST(LudoTrials, OnlyTwoDiceWithBounceAndColumnJumpingLetAPlayerRefuseToFinish) {
  for (const int dice : {1, 2}) {
    for (const Finish finish : {Finish::exact, Finish::bounce}) {
      for (const bool jumping : {false, true}) {
        const auto endless =
            trials::endless_columns({.dice = dice, .finish = finish, .column_jumping = jumping});
        const bool expected = dice == 2 && finish == Finish::bounce && jumping;
        EXPECT_EQ(endless.size(), expected ? 117U : 0U);
        EXPECT_EQ(std::ranges::count(endless, Pieces({51, 52, 56, 56})), expected ? 1 : 0);
      }
    }
  }
}

TEST(LudoSimulation, ARandomClassicGameAverages341Rolls) {
  const Tally tally = play_games(one_against_three(Player::random, Player::random), 0, 20'000);
  EXPECT_NEAR(static_cast<double>(tally.rolls) / 20'000, 341, 2);
  for (int seat = 0; seat < 4; ++seat) EXPECT_NEAR(tally.wins[seat], 5'000, 200);
}

TEST(LudoSimulation, RuleOfThumbScoresAsDefinedAgainstThreeRandom) {
  EXPECT_NEAR(share_won(Player::rule_of_thumb, Player::random, {}, 30'000), 0.605, 0.01);
  EXPECT_NEAR(share_won(Player::rule_of_thumb, Player::random, presets[1].rules, 30'000), 0.66,
              0.01);
}

TEST(LudoSimulation, LevelTwoBeatsRuleOfThumbUnderEveryPreset) {
  for (const Preset& preset : presets) {
    const Tally tally =
        play_games(one_against_three(Player::sound, Player::rule_of_thumb, preset.rules), 0, 1500);
    EXPECT_GT(interval_of(tally.wins[0], tally.games).low, 0.25) << preset.name;
  }
}

TEST(LudoSimulation, LevelOneSparesAPieceThatLevelTwoCaptures) {
  const char* const start = R"({"red": [-1, -1, 13, 20], "yellow": [-1, -1, -1, 41]})";
  EXPECT_EQ(suggestion(1, start, "roll 2"), "20+2");
  EXPECT_EQ(suggestion(2, start, "roll 2"), "13+2");
}

TEST(LudoSimulation, AThreatIsAnOpponentUpToSixBehindAndStillOnItsTrack) {
  const auto threats = [](const std::array<int, 4>& red, const std::array<int, 4>& yellow) {
    Board board;
    board[Colour::red] = Pieces(red);
    board[Colour::yellow] = Pieces(yellow);
    return threats_to(Rulebook(Rules()), board, Colour::red);
  };
  EXPECT_EQ(threats({10, -1, -1, -1}, {29, 30, 35, 35}), 3);
  EXPECT_EQ(threats({8, 10, 10, -1}, {33, -1, -1, -1}), 0);
  EXPECT_EQ(threats({24, 25, 27, -1}, {49, -1, -1, -1}), 1);
}

TEST(LudoSimulation, AnOpponentThatGoesRoundIsAThreatPastItsStart) {
  const Rulebook rules({.board = Marks::plain, .capture_to_go_home = CaptureToGoHome::go_round});
  Board board;
  board[Colour::red] = Pieces({25, 27, -1, -1});
  board[Colour::yellow] = Pieces({46, 49, -2, -1});
  EXPECT_EQ(threats_to(rules, board, Colour::red), 4);
  board.note_capture_by(Colour::yellow);
  EXPECT_EQ(threats_to(rules, board, Colour::red), 1);
}

TEST(LudoSimulation, PlayingAllocatesNothing) {
  Simulation simulation{.rules = {.dice = 2, .finish = Finish::bounce, .play_on = true}};
  for (const Player player :
       {Player::gentle, Player::sound, Player::random, Player::rule_of_thumb}) {
    simulation.players.push_back(player);
  }
  Simulation learned = one_against_three(Player::searching, Player::learned);
  learned.budget = 100;
  const std::size_t before = allocations_so_far();
  const Tally searched = play_games(learned, 0, 2);
  const Tally mixed = play_games(simulation, 0, 50);
  const Tally classic = play_games(one_against_three(Player::random, Player::random), 0, 500);
  EXPECT_EQ(allocations_so_far(), before);
  const std::vector<Tally> counted{searched, mixed, classic};
  EXPECT_GT(allocations_so_far(), before);
}

TEST(LudoSimulation, TheTallyIsTheSameAtAnyNumberOfThreads) {
  Simulation simulation = one_against_three(Player::rule_of_thumb, Player::random);
  const Tally tally = simulate(simulation, 1111, 1);
  EXPECT_EQ(tally.games, 1111U);
  for (const int threads : {2, 3, 8}) EXPECT_EQ(simulate(simulation, 1111, threads), tally);
  ++simulation.seed;
  EXPECT_NE(simulate(simulation, 1111, 1).rolls, tally.rolls);
}

TEST(LudoSimulation, IntervalsAreWilsons) {
  EXPECT_NEAR(interval_of(50, 100).low, 0.40383, 1e-5);
  EXPECT_NEAR(interval_of(0, 10).high, 0.27753, 1e-5);
}

TEST(LudoSimulateCommand, PrintsWinsInTheOrderOfThePlayers) {
  const auto ran =
      testing::run_parlour({"ludo", "simulate", "--players", "1,Rule-of-thumb", "--games", "300",
                            "--seed", "4", "--rules", "-", "--threads", "2", "--json"},
                           R"({"preset": "quick"})");
  ASSERT_EQ(ran.status, 0) << ran.err;
  Simulation simulation{.rules = presets.back().rules, .seed = 4};
  simulation.players.push_back(Player::gentle);
  simulation.players.push_back(Player::rule_of_thumb);
  const Tally tally = play_games(simulation, 0, 300);
  EXPECT_TRUE(testing::contains(
      Json::parse(ran.out),
      {{"games", 300}, {"wins", {tally.wins[0], tally.wins[1]}}, {"rolls", tally.rolls}}));
}

TEST(LudoSimulateCommand, LevelFourHasABudgetAndWithNonePlaysAsLevelThree) {
  const auto run = [](const char* players, const char* budget) {
    return Json::parse(testing::run_parlour({"ludo", "simulate", "--players", players, "--games",
                                             "10", "--seed", "1", "--budget", budget, "--json"})
                           .out);
  };
  const Json searched = run("4,2", "500");
  EXPECT_EQ(searched["budget"], 500);
  EXPECT_NE(searched["rolls"], run("3,2", "500")["rolls"]);
  EXPECT_EQ(run("4,2", "1")["rolls"], run("3,2", "500")["rolls"]);
}

TEST(LudoSimulateCommand, ShowsIntervalsAndRefusesAnUnknownPlayer) {
  const auto run = [](const char* players) {
    return testing::run_parlour({"ludo", "simulate", "--players", players, "--games", "10"});
  };
  EXPECT_THAT(run("2,random").out, ::testing::ContainsRegex("Yellow +random .*% to .*%"));
  const auto refused = run("5,random");
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, ::testing::HasSubstr("are 1, 2, 3, 4, random and rule-of-thumb."));
}

}  // namespace
}  // namespace parlour::ludo

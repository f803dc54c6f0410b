#include "games/common/review/review.hpp"

#include <gmock/gmock.h>

#include "base/random.hpp"
#include "games/common/referee.hpp"
#include "games/common/review/verdict.hpp"
#include "games/registry/registry.hpp"
#include "games/snakes/adapter/snakes_game.hpp"
#include "review/computer_games.hpp"
#include "table/played_game.hpp"

namespace parlour::ludo {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;

double unexplained_in(const Account& one) {
  return one.end -
         (one.start + one.luck + one.skill + one.others + one.retirements + one.remainder);
}

/// `fields` are those of a record.
Json review_of(const char* fields) {
  Json record = Json::parse(fields);
  record.update({{"format", "parlour-record"}, {"format_version", 1}});
  const PlayedGame played = read_record(all_games(), record.dump()).value();
  const Review reviewed = review(played).value();
  for (const Account& account : reviewed.accounts) EXPECT_NEAR(unexplained_in(account), 0, 1e-9);
  return write_review(played, reviewed);
}

std::string summary_in(const char* fields) {
  return review_of(fields)["summary"]["text"];
}

TEST(Review, AddsUpUnderEveryPresetAndInTeams) {
  std::vector<Rules> all{{.teams = true}, {.pieces_to_win = 1, .play_on = true}};
  for (const Preset& preset : presets) all.push_back(preset.rules);
  const std::vector<Player> players(4, Player::random);
  for (std::uint64_t seed = 0; const Rules& rules : all) {
    const PlayedGame played = computer_game(rules, players, ++seed);
    const Review reviewed = review(played).value();
    ASSERT_EQ(reviewed.chances.size(), played.actions.size() + 1);
    EXPECT_FALSE(reviewed.set_up);
    EXPECT_EQ(reviewed.turning_points.size(), 3);
    double luck = 0;
    double won = 0;
    for (const Account& account : reviewed.accounts) {
      EXPECT_NEAR(unexplained_in(account), 0, 1e-9);
      EXPECT_LE(account.skill, 1e-5);
      luck += account.luck;
      won += account.end;
    }
    EXPECT_NEAR(luck, 0, 1e-4) << "One's good luck is the others' bad.";
    EXPECT_EQ(won, rules.teams ? 2 : 1);
    EXPECT_NO_THROW((void)write_review(played, reviewed));
  }
}

TEST(Review, TheLuckOfAllTheRollsThatCouldComeIsNone) {
  const GameKind kind = game_kind();
  for (const int dice : {1, 2}) {
    PlayedGame played{.kind = &kind};
    played.setup.rules = {{"dice", dice}};
    played.setup.start = R"({"pieces": {"red": [-1, 3, 14, 50], "green": [-1, 4, 20, 56]}})"_json;
    double total = 0;
    double most = 0;
    for (int way = 0; way < (dice == 1 ? 6 : 36); ++way) {
      const std::string second = dice == 1 ? "" : " " + std::to_string(way / 6 + 1);
      played.actions = {"roll " + std::to_string(way % 6 + 1) + second};
      const double luck = review(played).value().accounts[0].luck;
      total += luck;
      most = std::max(most, luck);
    }
    EXPECT_NEAR(total, 0, 1e-6);
    EXPECT_GT(most, 0.005);
  }
}

TEST(Review, FindsNoLuckOnAverageAndRanksThePlayers) {
  const std::array players{Player::random, Player::rule_of_thumb, player_of_level(3)};
  std::array<Mean, 3> luck;
  std::array<Mean, 3> skill;
  std::array<Mean, 3> accuracy;
  for (int seed = 0; seed < 24; ++seed) {
    const Review reviewed = review(computer_game({.pieces_to_win = 2}, players, seed)).value();
    for (std::size_t seat = 0; seat < players.size(); ++seat) {
      luck[seat].add(reviewed.accounts[seat].luck);
      skill[seat].add(reviewed.accounts[seat].skill);
      if (const auto share = accuracy_of(reviewed.accounts[seat])) accuracy[seat].add(*share);
    }
  }
  for (const Mean& mean : luck) EXPECT_LT(std::abs(mean.value()), 3.5 * mean.standard_error());
  for (const auto& means : {skill, accuracy}) {
    EXPECT_LT(means[0].value(), means[1].value());
    EXPECT_LT(means[1].value(), means[2].value());
  }
}

TEST(Review, AWinThrownAwayIsSkillAndATurningPoint) {
  const Json reviewed = review_of(R"({"game": "ludo", "rules": {"pieces_to_win": 1},
    "start": {"pieces": {"red": [-1, -1, 1, 54], "yellow": [-1, -1, -1, 55]}},
    "actions": ["roll 2", "1+2", "roll 1", "55+1"]})");
  const Json& red = reviewed["players"][0];
  EXPECT_EQ(reviewed["chances"][1][0], 1.0);
  EXPECT_DOUBLE_EQ(red["skill"].get<double>(), reviewed["chances"][2][0].get<double>() - 1);
  EXPECT_EQ(red["accuracy"], 0.0);
  EXPECT_EQ(reviewed["players"][1]["accuracy"], nullptr);
  EXPECT_EQ(reviewed["turning_points"][1]["best"], "54+2");
  EXPECT_THAT(reviewed["summary"]["text"], HasSubstr("too few choices"));
}

TEST(Review, SnakesHasTheExactOddsAndTheyAreTheMeanOverTheNextRoll) {
  const GameKind kind = snakes::game_kind();
  Random random(5);
  for (const char* rules :
       {"{}", R"({"finish": "bounce", "six_rolls_again": true})", R"({"preset": "little"})"}) {
    const auto game = kind.open({.rules = Json::parse(rules), .seats = 3}).value();
    const auto judge = kind.judge(game->setup()).value();
    for (int rolls = 0; !game->result(); ++rolls) {
      const Prospects now = judge->prospects(game->position());
      double mean = 0;
      for (int face = 1; face <= 6; ++face) {
        mean += judge->prospects(game->clone()->roll({&face, 1}).position.tree()).chances[1] / 6;
      }
      ASSERT_NEAR(now.average_roll[1], mean, 1e-11);
      if (rolls % 20 == 0) {
        const Json asked = {{"rules", game->setup().rules}, {"position", game->position()}};
        const double exact = kind.services.at("chances")(asked, {}).value()["win_chance"][1];
        ASSERT_NEAR(now.chances[1], exact, 1e-11);
      }
      const int face = random.die();
      game->roll({&face, 1});
    }
  }
}

TEST(Review, SaysWhatKindOfGameItWas) {
  EXPECT_EQ(
      summary_in(R"({"game": "ludo", "seats": [{"name": "Ann"}, {}], "actions": ["roll 3", "53+3"],
    "start": {"pieces": {"red": [53, 56, 56, 56], "yellow": [55, 56, 56, 56]}}})"),
      "It was all luck: nobody had a choice to make, and Ann had the dice.");
  EXPECT_EQ(summary_in(R"({"game": "ludo", "actions": ["roll 1", "55+1"],
    "start": {"pieces": {"red": [55, 56, 56, 56], "yellow": [-1, -1, -1, -1]}}})"),
            "Nobody had a choice to make, and Red won from a start that needed hardly any luck.");
  EXPECT_EQ(summary_in(R"({"game": "ludo", "actions": ["resign blue", "roll 3", "53+3"], "start":
    {"pieces": {"red": [53, 56, 56, 56], "green": [55, 56, 56, 56], "blue": [55, 56, 56, 56]}}})"),
            "Nobody made a choice of move, and Red had the dice.");
  EXPECT_EQ(summary_in(R"({"game": "snakes", "actions": ["resign 0"]})"),
            "Green won when Red retired, and until then had a chance of 49%.");
  EXPECT_EQ(summary_in(R"({"game": "ludo", "actions": []})"),
            "Nobody rolled, so there was neither luck nor skill.");
  EXPECT_THAT(summary_in(R"({"game": "ludo", "actions": ["roll 6", "base+6", "roll 5", "0+5"]})"),
              HasSubstr("not finished: Red had the best chance"));
  EXPECT_EQ(summary_in(R"({"game": "ludo", "rules": {"play_on": true}, "actions": ["roll 1"],
    "start": {"pieces": {"red": [1, 1, 1, 1], "green": [56, 56, 56, 56], "blue": [1, 1, 1, 1]}}})"),
            "Green had won before the first roll.");
}

std::vector<std::string> story_in(const char* fields) {
  const Json reviewed = review_of(fields);
  std::vector<std::string> told{reviewed["summary"]["text"]};
  for (const Json& episode : reviewed["story"]) told.push_back(episode["about"]["text"]);
  return told;
}

TEST(Review, TellsTheStoryOfARace) {
  using ::testing::ElementsAre;
  EXPECT_THAT(
      story_in(R"({"game": "snakes", "start": {"squares": [25, 85]}, "seats": [{"name": "Ann"}, {}],
      "actions": ["roll 1", "roll 2", "roll 2", "roll 1", "roll 6", "roll 1", "roll 6", "roll 1",
                  "roll 5", "roll 2", "roll 6", "roll 1", "roll 4"]})"),
      ElementsAre("Ann was once 60 squares behind Green, and came back to win.",
                  "Green was in front, until the snake on 87 slid them down to 24.",
                  "Ann climbed the ladder from 28 to 84.",
                  "Ann was a roll away from the finish, and missed it 2 times in a row.",
                  "Ann rolled a 4, and reached the finish."));
  EXPECT_THAT(
      story_in(R"({"game": "snakes", "start": {"squares": [97, 99]}, "actions": ["roll 3"]})"),
      ElementsAre("Red won a close race, with Green just one square from the finish.",
                  "Red rolled a 3, and reached the finish."));
  EXPECT_THAT(story_in(R"({"game": "snakes", "start": {"squares": [70, 75]},
                           "actions": ["roll 2", "roll 1", "roll 5", "roll 2", "roll 2", "roll 2"]})"),
              ElementsAre("The lead changed hands 4 times, and Green won, 21 squares ahead of Red.",
                          "Green rolled a 2, and climbed a ladder to the finish."));
  EXPECT_THAT(story_in(R"({"game": "snakes", "actions": ["roll 1", "roll 2"]})"),
              ElementsAre(HasSubstr("not finished"),
                          "Red climbed the ladder from 1 to 38, and went into the lead."));
}

TEST(Review, SaysOfEachPlayerHowTheyPlayed) {
  const PlayedGame played = computer_game({.dice = 2, .enter_on = EnterOn::one_or_six, .arms = 5},
                                          std::array{Player::random, Player::learned}, 1);
  const Json players = write_review(played, review(played).value())["players"];
  EXPECT_EQ(players[1]["play"]["text"], "Played best.");
  EXPECT_EQ(players[1]["played_best"], true);
  EXPECT_EQ(players[0]["played_best"], false);
  EXPECT_THAT(players[0]["play"]["params"]["grade"], ::testing::AnyOf("learning", "fair"));
  EXPECT_EQ(review_of(R"({"game": "ludo", "actions": []})")["players"][0]["play"]["text"],
            "Had no choices to make.");
}

TEST(Review, APartnerWhoRetiredDoesNotWin) {
  const Json reviewed = review_of(R"({"game": "ludo", "rules": {"teams": true},
    "start": {"pieces": {"red": [55, 56, 56, 56], "green": [55, 56, 56, 56],
                         "yellow": [55, 56, 56, 56], "blue": [56, 56, 56, 56]}},
    "actions": ["resign yellow", "roll 1", "55+1"]})");
  EXPECT_EQ(reviewed["players"][2]["team"], 0);
  EXPECT_EQ(reviewed["players"][2]["end"], 0.0);
  EXPECT_EQ(reviewed["summary"]["params"]["winners"], Json::array({0}));
  EXPECT_THAT(reviewed["summary"]["text"], HasSubstr("Red had the dice"));
}

/// Red wins. Each player is given as their luck, then their accuracy over ten choices.
std::string summary_for(const std::vector<std::pair<double, double>>& players, bool teams = false) {
  Review made{.chances = {{}}, .rolls = 1, .decided_after = 1};
  for (int seat = 0; const auto& [luck, accuracy] : players) {
    const int team = teams ? seat % 2 : seat;
    made.contestants.push_back({"", team});
    made.chances.back().push_back(team == 0 ? 1 : 0);
    made.accounts.push_back(
        {.skill = accuracy - 1, .team_luck = luck, .choices = 10, .at_stake = 1});
    ++seat;
  }
  return say_with_names(summary_of(made), {"Red", "Green", "Yellow", "Blue"});
}

TEST(Review, SumsUpWhoPlayedBestAndWhoHadTheDice) {
  EXPECT_EQ(summary_for({{0.6, 0.7}, {-0.6, 0.9}}), "Green played best, but Red had the dice.");
  EXPECT_EQ(summary_for({{0.4, 0.9}, {-0.4, 0.7}}), "Red played best, and had the dice too.");
  EXPECT_EQ(summary_for({{-0.1, 1}, {0.1, 0.4}}),
            "Green had the dice, but Red played best and won.");
  EXPECT_EQ(summary_for({{0.01, 1}, {-0.01, 0.4}}),
            "Red played best and won, and the dice favoured nobody.");
  EXPECT_EQ(summary_for({{0.5, 0.9}, {-0.5, 0.91}}),
            "Red and Green played about as well as each other, and Red had the dice.");
  EXPECT_EQ(summary_for({{0.6, 1}, {-0.3, 1}, {-0.3, 0.5}}),
            "Red and Green played best, and Red had the dice.");
  EXPECT_EQ(summary_for({{0.5, 1}, {-0.5, 0.8}, {0.5, 0.4}, {-0.5, 0.8}}, true),
            "Green and Blue played best, but Red and Yellow had the dice.");
}

TEST(Review, WarnsOfALargeRemainder) {
  const auto notes = [](double remainder) {
    return notes_on({}, {.accounts = {{.remainder = remainder}}});
  };
  EXPECT_THAT(notes(-0.5), Contains(Words{"review.note.rough"}));
  EXPECT_EQ(notes(0.1).size(), 1);
}

TEST(Review, TheRefereeJudgesAnyLine) {
  const Json reply = referee(all_games(), R"({"game": "snakes", "judge": true,
    "start": {"squares": [97, 0]}, "actions": ["roll 3"]})"_json,
                             {})
                         .value();
  EXPECT_EQ(reply["chances"], R"({"0": 1.0, "1": 0.0})"_json);
  EXPECT_THAT(reply["effects"], Contains(R"({"type": "finished", "seat": 0})"_json));
  EXPECT_FALSE(referee(all_games(), R"({"game": "chess", "judge": true})"_json, {}));
}

}  // namespace
}  // namespace parlour::ludo

// Rules, seats, start positions, stored positions and rules files.
#include "base/random.hpp"
#include "games/common/actions.hpp"
#include "games/common/referee.hpp"
#include "games/ludo/adapter/ludo_game.hpp"
#include "games/ludo/adapter/rules_json.hpp"
#include "ludo/scene.hpp"
#include "ludo/trials/trials.hpp"
#include "support/cases.hpp"

namespace parlour::ludo {
namespace {

using ::testing::HasSubstr;

std::string objection_to(const parlour::Setup& setup) {
  const auto game = game_kind().open(setup);
  return game ? "opened" : say(game.error().reason);
}

std::string objection_to_start(const char* start, const Json& rules = {}) {
  return objection_to({.rules = rules, .start = Json::parse(start)});
}

std::string objection_to_file(std::string_view bytes) {
  const auto read = read_rules_file(bytes);
  return read ? "read" : say(read.error().reason);
}

TEST(LudoCases, AllPass) {
  testing::expect_cases(game_kind(), "ludo/cases.jsonl");
}

TEST(LudoSetup, EachPresetDiffersFromClassicAsTheRulesSay) {
  const Json classic = write_rules({});
  const Json differences = R"({
    "classic": {},
    "british": {"board": "plain", "column_jumping": true},
    "indian": {"board": "safe-squares", "blocks": false, "column_jumping": true,
               "bonus_on_capture": true, "bonus_on_finish": true},
    "indian-capture": {"board": "safe-squares", "blocks": false, "column_jumping": true,
                       "bonus_on_capture": true, "bonus_on_finish": true,
                       "capture_to_go_home": "go-round", "partner_rolls": true},
    "danish": {"blocks": false, "on_protected": "sent-home", "finish": "bounce", "entry_tries": 3,
               "column_jumping": true, "last_star": "finish", "three_sixes": false},
    "two-dice": {"dice": 2},
    "quick": {"entry_tries": 3, "pieces_to_win": 2}})"_json;
  const Json listed = game_kind().services.at("presets")({}, {}).value();
  ASSERT_EQ(listed["presets"].size(), differences.size());
  for (const Json& preset : listed["presets"]) {
    Json expected = classic;
    expected.update(differences.at(preset["name"]));
    EXPECT_EQ(preset["rules"], expected);
  }
  for (const Json& option : listed["options"]) {
    EXPECT_EQ(option["values"][0], classic.at(option["name"]));
  }
}

TEST(LudoSetup, OptionsOverrideAPresetInAnyLetterCase) {
  const Rules rules = read_rules({{"Preset", "British"}, {"BOARD", "Safe-Squares"}}).value();
  EXPECT_EQ(rules, (Rules{.board = Marks::safe_squares, .column_jumping = true}));
}

TEST(LudoSetup, AnUnknownOptionOrValueIsRefusedWithTheKnownOnes) {
  EXPECT_THAT(objection_to({.rules = with("blokcs", true)}), HasSubstr("enter_on, blocks, pairs_"));
  EXPECT_THAT(objection_to({.rules = with("entry_tries", 2)}), HasSubstr("are 1 and 3."));
  EXPECT_THAT(objection_to({.rules = with("blocks", 1)}), HasSubstr("are true and false."));
  EXPECT_THAT(objection_to({.rules = with("preset", "french")}), HasSubstr("two-dice and quick"));
}

TEST(LudoSetup, TwoPlayersSitOppositeUnlessTheyChoose) {
  EXPECT_EQ(Json(game_kind().open({.seats = 2}).value()->setup().sides),
            (Actions{"red", "yellow"}));
  const auto game = game_kind().open({.sides = {"blue", "red", "Yellow"}, .starter = 2}).value();
  EXPECT_EQ(describe(*game)["turn"], "yellow");
  ASSERT_TRUE(play(game_kind(), *game, "roll 1"));
  EXPECT_EQ(game->turn().seat, 0);
  EXPECT_EQ(describe(*game_kind().open(game->setup()).value())["turn"], "yellow");
}

TEST(LudoSetup, SeatsThatMakeNoSenseAreRefused) {
  EXPECT_EQ(objection_to({.sides = {"red", "red"}}), "Only one player can be Red.");
  EXPECT_THAT(objection_to({.sides = {"red", "yellow", "green"}}), HasSubstr("clockwise"));
  EXPECT_THAT(objection_to({.sides = {"red", "pink"}}),
              HasSubstr("yellow, blue, purple and orange"));
  EXPECT_THAT(objection_to({.seats = 5}), HasSubstr("need a board of five or six arms"));
  EXPECT_EQ(objection_to({.rules = with("arms", 6), .seats = 7}),
            "Ludo is for two to six players.");
  EXPECT_THAT(objection_to({.sides = {"red", "purple"}}), HasSubstr("4 arms has no Purple"));
  EXPECT_THAT(objection_to({.rules = {{"teams", true}, {"arms", 5}}}),
              HasSubstr("four or six arms"));
  EXPECT_THAT(objection_to({.rules = {{"teams", true}, {"arms", 6}}, .seats = 4}),
              HasSubstr("need six players"));
  EXPECT_EQ(objection_to({.seats = 3, .sides = {"red", "blue"}}),
            "There are 3 seats, but 2 colours.");
  EXPECT_THAT(objection_to({.seats = 2, .starter = 2}), HasSubstr("no seat 2"));
  EXPECT_THAT(objection_to({.rules = with("teams", true), .seats = 3}), HasSubstr("need four"));
  EXPECT_EQ(objection_to({.start = R"({"pieces": {"red": [0,0,0,0], "blue": [0,0,0,0]}})"_json,
                          .sides = {"red", "green"}}),
            "The seats are Red and Green, but the start position has Red and Blue.");
}

TEST(LudoSetup, StartPositionsThatMakeNoSenseAreRefused) {
  EXPECT_THAT(objection_to_start(R"({"pieces": {}})"), HasSubstr("two players or more"));
  EXPECT_THAT(objection_to_start(R"({"pieces": {"red": [1, 2, 3]}})"), HasSubstr("four pieces"));
  for (const std::string place : {"57", "-2", "1.5", "\"1\"", "1e30"}) {
    const std::string start = R"({"pieces": {"red": [1, 2, 3, )" + place + "]}}";
    EXPECT_THAT(objection_to_start(start.c_str()), HasSubstr("Red cannot have a piece on"));
  }
  const char* const red_done = R"({"pieces": {"red": [56,56,0,0], "green": [0,0,0,0]}})";
  EXPECT_THAT(objection_to_start(red_done, with("pieces_to_win", 2)), HasSubstr("must be in base"));
  EXPECT_THAT(
      objection_to_start(R"({"pieces": {"red": [0,0,0,0], "green": [0,0,0,0]}, "turn": "blue"})"),
      HasSubstr("Blue is not playing"));
  EXPECT_THAT(objection_to_start(R"({"pieces": {"red": [56,56,56,56], "green": [56,56,56,56]}})"),
              HasSubstr("Too many players are done"));
  EXPECT_THAT([] { Scene("red 56 56 56 56, green, blue", with("play_on", true)); },
              ::testing::ThrowsMessage<std::runtime_error>(HasSubstr("Red is done")));
}

TEST(LudoSetup, AGameFollowedFromItsStoredStepsGoesOnAlike) {
  const parlour::Setup setup{.rules = {{"preset", "quick"},
                                       {"dice", 2},
                                       {"play_on", true},
                                       {"bonus_on_capture", true},
                                       {"two_dice_bonus", "any-six"}}};
  const auto game = game_kind().open(setup).value();
  Random random(5);
  while (!game->result()) {
    const auto before = game->clone();
    const auto legal = game->legal();
    const std::string action = legal.empty() ? write_roll(std::array{random.die(), random.die()})
                                             : legal[random.below(std::ssize(legal))];
    const auto follower = game_kind().open(setup).value();
    follower->follow({.position = game->position()});
    ASSERT_EQ(play(game_kind(), *follower, action).value().effects.text(),
              play(game_kind(), *game, action).value().effects.text());
    before->follow({.position = game->position()});
    ASSERT_EQ(describe(*before), describe(*follower));
  }
}

/// Plays on at random, with a retirement now and then.
std::string random_action(const Game& game, Random& random) {
  const auto legal = game.legal();
  if (random.below(150) == 0) {
    return "resign " + game.setup().sides[random.below(*game.setup().seats)].get<std::string>();
  }
  if (!legal.empty()) return legal[random.below(std::ssize(legal))];
  const std::array dice{random.die(), random.die()};
  return write_roll(std::span(dice).first(game.turn().dice));
}

TEST(LudoSetup, EveryPositionThatTheRefereeGivesOpensTheSameGameAsAStart) {
  Random random(2);
  for (int number = 0; number < 25; ++number) {
    Rules rules = trials::numbered_rules(random.below(trials::rule_sets));
    rules.pieces_to_win = 1;
    const auto game = game_kind().open({.rules = write_rules(rules)}).value();
    while (!game->result()) {
      if (!play(game_kind(), *game, random_action(*game, random))) continue;
      if (!game->result() && random.below(8) != 0) continue;
      Json given = describe(*game);
      const auto opened = game_kind().open({.rules = given["rules"], .start = given["position"]});
      ASSERT_TRUE(opened) << given << say(opened.error().reason);
      given["start"] = (*opened)->setup().start;
      ASSERT_EQ(describe(**opened), given);
      ASSERT_EQ(describe(*game_kind().open((*opened)->setup()).value()), given);
    }
  }
}

TEST(LudoSetup, ATurnWithNoTriesLeftIsNotTakenForANewOne) {
  const Json rules = {{"entry_tries", 3}, {"bonus_on_finish", true}};
  const Json position = Scene("red 55, yellow", rules).after("roll 1, 55+1").reply()["position"];
  const auto game = game_kind().open({.rules = rules, .start = position}).value();
  ASSERT_TRUE(play(game_kind(), *game, "roll 2"));
  EXPECT_EQ(describe(*game)["turn"], "yellow");
}

TEST(LudoSetup, AMidTurnStartThatMakesNoSenseIsRefused) {
  const auto objection = [](const char* more) {
    Json start = R"({"pieces": {"red": [0,0,0,0], "green": [0,0,0,0], "blue": [0,0,0,0]}})"_json;
    start.update(Json::parse(more));
    return objection_to({.start = start});
  };
  EXPECT_EQ(objection(R"({"dice": [4], "sixes": 1})"), "opened");
  EXPECT_THAT(objection(R"({"dice": [7]})"), HasSubstr("one or two faces"));
  EXPECT_THAT(objection(R"({"dice": [1, 2]})"), HasSubstr("under these rules"));
  EXPECT_THAT(objection(R"({"tries": 2})"), HasSubstr("under these rules"));
  EXPECT_THAT(objection(R"({"done": ["red"]})"), HasSubstr("too few pieces home"));
  EXPECT_THAT(objection(R"({"retired": ["blue"]})"), HasSubstr("must be in base"));
  EXPECT_THAT(objection(R"({"winners": ["red"]})"), HasSubstr("cannot be the winners"));
  EXPECT_THAT(objection(R"({"captured": ["yellow"]})"), HasSubstr("colours that are on the board"));
  EXPECT_THAT(objection(R"({"captured": [1]})"), HasSubstr("colours that are on the board"));
}

TEST(LudoSetup, ADamagedStoredPositionThrows) {
  const auto game = game_kind().open({.seats = 2}).value();
  for (const char* damage :
       {R"({"turn": "blue"})", R"({"dice": [7]})", R"({"done": ["red", "red"]})",
        R"({"pieces": {"red": [99, 0, 0, 0]}})", R"({"sixes": 3})"}) {
    Json position = game->position();
    position.merge_patch(Json::parse(damage));
    EXPECT_ANY_THROW(game->follow({.position = position})) << damage;
  }
}

TEST(LudoRulesFile, ReadsAlikeHoweverItWasSaved) {
  const std::string clean = R"({"Format": "parlour-rules", "version": 1, "game": "ludo",)"
                            "\r\n"
                            R"("name": "Gran", "rules": {"Dice": 2}})";
  std::string wide = "\xff\xfe";
  for (const char letter : clean) wide += {letter, '\0'};
  for (const std::string& bytes : {clean, "\xef\xbb\xbf" + clean, wide}) {
    EXPECT_EQ(read_rules_file(bytes).value(), Rules{.dice = 2});
  }
  EXPECT_EQ(read_rules_file(R"({"dice": 2})").value(), Rules{.dice = 2});
}

TEST(LudoRulesFile, ABadOneIsRefusedWithItsCause) {
  EXPECT_EQ(objection_to_file(" \r\n"), "That file is empty.");
  EXPECT_THAT(objection_to_file("null"), HasSubstr("must be a JSON object"));
  EXPECT_THAT(objection_to_file(R"({"version": 2, "more": 1})"), HasSubstr("newer Parlour"));
  EXPECT_THAT(objection_to_file(R"({"game": "chess", "rules": {}})"), HasSubstr("\"chess\""));
  EXPECT_THAT(objection_to_file(R"({"version": 1})"), HasSubstr("“rules” is missing"));
  EXPECT_THAT(objection_to_file(std::string(70'000, ' ')), HasSubstr("longer than the limit"));
}

}  // namespace
}  // namespace parlour::ludo

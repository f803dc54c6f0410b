#include "games/common/actions.hpp"
#include "games/snakes/adapter/snakes_game.hpp"
#include "support/cases.hpp"

namespace parlour::snakes {
namespace {

std::unique_ptr<Game> opened(const char* rules, const char* start) {
  return game_kind().open({.rules = Json::parse(rules), .start = Json::parse(start)}).value();
}

Json effects_after(const char* rules, int square, int die) {
  const Json start = {{"squares", {square, 0}}};
  return opened(rules, start.dump().c_str())->roll({&die, 1}).effects.tree();
}

TEST(SnakesRules, EveryCaseHolds) {
  testing::expect_cases(game_kind(), "snakes/cases.jsonl");
}

TEST(SnakesEffects, ALadderIsAWalkAndAClimb) {
  EXPECT_EQ(effects_after("{}", 78, 2), Json::parse(R"([
    {"type": "walked", "seat": 0, "die": 2, "from": 78, "to": 80},
    {"type": "climbed", "seat": 0, "from": 80, "to": 100},
    {"type": "finished", "seat": 0}])"));
}

TEST(SnakesEffects, ABounceWalksToTheEndAndBack) {
  EXPECT_EQ(effects_after(R"({"finish": "bounce"})", 97, 5), Json::parse(R"([
    {"type": "walked", "seat": 0, "die": 5, "from": 97, "to": 100},
    {"type": "bounced", "seat": 0, "from": 100, "to": 98},
    {"type": "slid", "seat": 0, "from": 98, "to": 78}])"));
}

TEST(SnakesEffects, ALostRollSaysWhatWasNeeded) {
  EXPECT_EQ(effects_after(R"({"six_rolls_again": true})", 97, 6), Json::parse(R"([
    {"type": "lost_roll", "seat": 0, "die": 6, "square": 97, "needs": 3},
    {"type": "rolls_again", "seat": 0}])"));
}

TEST(SnakesSetup, SeatsAndStarterShapeTheOpening) {
  const auto game = game_kind().open({.seats = 5, .starter = 3}).value();
  EXPECT_EQ(game->position(), Json::parse(R"({"squares": [0,0,0,0,0], "turn": 3, "retired": []})"));
  EXPECT_EQ(game_kind().open(game->setup()).value()->position(), game->position());
}

TEST(SnakesSetup, HoldsTheBoardInFullAndNoPreset) {
  const Json rules = opened(R"({"preset": "little"})", "null")->setup().rules;
  EXPECT_FALSE(rules.contains("preset"));
  EXPECT_EQ(rules["finish"], "overshoot");
  EXPECT_EQ(rules["board"]["jumps"].size(), 7);
}

TEST(SnakesSetup, SeatsSidesAndStartMustAgree) {
  const auto open = game_kind().open;
  EXPECT_FALSE(open({.start = {{"squares", {0, 0}}}, .seats = 3}));
  EXPECT_FALSE(open({.seats = 3, .sides = {0, 1}}));
  EXPECT_FALSE(open({.sides = {1, 0}}));
  EXPECT_FALSE(open({.seats = 9}));
  EXPECT_FALSE(open({.seats = 2, .starter = 2}));
}

TEST(SnakesGame, FollowsStoredStepsAndThrowsAtADamagedOne) {
  const auto played = opened("{}", R"({"squares": [0, 0, 0]})");
  const auto followed = played->clone();
  for (const char* action : {"roll 1", "resign 1", "resign 0"}) {
    followed->follow(play(game_kind(), *played, action).value());
    EXPECT_EQ(followed->position(), played->position());
  }
  EXPECT_EQ(followed->result().value().winners, std::vector{2});
  EXPECT_ANY_THROW(followed->follow({}));
  EXPECT_ANY_THROW(
      followed->follow({.position = R"({"retired": [], "squares": [0, 0, 200], "turn": 0})"_json}));
}

}  // namespace
}  // namespace parlour::snakes

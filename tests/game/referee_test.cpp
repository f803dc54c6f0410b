#include "games/common/referee.hpp"

#include <gmock/gmock.h>

#include "games/common/fields.hpp"
#include "games/registry/registry.hpp"
#include "support/cases.hpp"

namespace parlour {
namespace {

using testing::contains;
using ::testing::HasSubstr;

Json referee_reply(std::string_view line) {
  const auto reply =
      parse_json(line).and_then([](const Json& json) { return referee(all_games(), json); });
  return reply ? *reply : reply_for(reply.error());
}

TEST(Referee, NamesTheCauseOfABadRequest) {
  const std::pair<const char*, const char*> requests[] = {
      {"[]", "must be a JSON object"},
      {"{}", "“game” is missing"},
      {R"({"game": "go"})", "chess, ludo and snakes"},
      {R"({"game": "chess", "action": []})", "There is no “action”"},
      {R"({"game": "chess", "actions": "e4"})", "“actions” is a list"},
      {R"({"game": "chess", "actions": [4]})", "written as text"},
      {R"({"game": "chess", "suggest": {"level": 0}})", "“level” is a whole number from 1"},
      {R"({"game": "chess", "Game": "ludo"})", "given twice"},
      {R"({"game": "chess")", "stops before it is complete"},
      {"{\n\"game\": chess}", "line 2, column 9"},
      {R"({"game": 1e999})", "too large"}};
  for (const auto& [request, cause] : requests) {
    const Json reply = referee_reply(request);
    EXPECT_EQ(reply.at("error").at("code"), "bad_request") << request;
    EXPECT_THAT(reply.at("error").at("message").get<std::string>(), HasSubstr(cause));
  }
}

TEST(Referee, CountsDepthOutsideTextOnly) {
  EXPECT_TRUE(parse_json(R"(["[[[\"[[["])", 1));
  EXPECT_TRUE(parse_json("[[],[]]", 2));
  EXPECT_EQ(parse_json(std::string(1'000'000, '[')).error().reason.key, "input.too_deep");
}

TEST(Referee, SaysWhichActionIsAtFault) {
  EXPECT_TRUE(contains(referee_reply(R"({"game": "chess", "actions": ["e4", "e4"]})"),
                       R"({"error": {"code": "illegal_action", "index": 1}})"_json));
  EXPECT_TRUE(contains(referee_reply(R"({"game": "ludo", "actions": ["roll 6", "roll 6"]})"),
                       R"({"error": {"index": 1, "reason": {"key": "action.move_first"}}})"_json));
  EXPECT_TRUE(contains(referee_reply(R"({"game": "chess", "actions": ["resign white", "e4"]})"),
                       R"({"error": {"code": "game_over", "index": 1}})"_json));
}

TEST(Referee, TakesTwentyThousandActionsAndNoMore) {
  Json request = {{"game", "ludo"},
                  {"actions", std::vector<std::string>(most_referee_actions, "roll 1")}};
  EXPECT_EQ(referee(all_games(), request).value().at("played").size(), most_referee_actions);
  request["actions"].push_back("roll 1");
  EXPECT_EQ(referee(all_games(), request).error().fault, Fault::too_large);
}

TEST(Referee, RulingsEndAGameWithoutBeingListedAsPlayed) {
  EXPECT_TRUE(contains(referee_reply(R"({"game": "chess", "actions": ["e4", "agreement"]})"),
                       R"({"played": ["e4"], "turn": null, "awaiting": "nothing",
                           "result": {"winners": [], "reason": "agreement"}})"_json));
  EXPECT_TRUE(contains(referee_reply(R"({"game": "ludo", "actions": ["agreement"]})"),
                       R"({"error": {"reason": {"key": "action.no_draws"}}})"_json));
}

TEST(Referee, SuggestsOnlyWhenAMoveIsAwaited) {
  EXPECT_FALSE(referee_reply(R"({"game": "ludo", "suggest": {}})").contains("suggestion"));
  EXPECT_EQ(referee_reply(R"({"game": "snakes", "suggest": {"level": 3}})")["ok"], true);
  EXPECT_EQ(
      referee_reply(R"({"game": "ludo", "actions": ["roll 6"], "suggest": {}})")["suggestion"],
      "base+6");
}

}  // namespace
}  // namespace parlour

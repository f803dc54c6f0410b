#include "games/common/lessons/services.hpp"

#include <gmock/gmock.h>

#include "games/chess/lessons/lessons.hpp"
#include "games/chess/lessons/small_game.hpp"
#include "games/ludo/lessons/lessons.hpp"
#include "games/snakes/lessons/lessons.hpp"
#include "support/cases.hpp"

namespace parlour::lessons {
namespace {

using ::testing::HasSubstr;

Checked<Json> ask_service(const Json& game, const std::string& name, const Json& request) {
  for (const auto course : {chess::course, ludo::course, snakes::course}) {
    const GameKind kind = with_lessons(course().subject.kind, course);
    if (game == kind.name) return kind.services.at(name)(request, {});
  }
  throw std::invalid_argument(game.dump());
}

TEST(LessonServices, AnswerTheWorkedExamples) {
  for (const Json& example : testing::read_cases("lessons/cases.jsonl")) {
    SCOPED_TRACE(example.at("name").get<std::string>());
    const auto reply = ask_service(example.at("game"), "lesson", example.at("request"));
    const Json got = reply ? *reply : Json{{"refusal", say(reply.error().reason)}};
    EXPECT_TRUE(testing::contains(got, example.at("expect")));
  }
}

TEST(LessonServices, ListTheTasksWithoutTheirAnswers) {
  const Json course = ask_service("chess", "lessons", Json::object()).value();
  const Json& task = course.at("chapters").at(2).at("lessons").at(0).at("tasks").at(0);
  EXPECT_EQ(task.at("manner"), "point");
  EXPECT_THAT(say(task.at("ask").get<Words>()), HasSubstr("light square"));
  EXPECT_THAT(task.dump(), ::testing::Not(HasSubstr("h1")));
}

TEST(LessonServices, OutlineTheCourseWhichBeginsWithTheRook) {
  const Json first = ask_service("chess", "lessons", {{"outline", true}})->at("lessons").at(0);
  EXPECT_EQ(first.at("text"), "The rook");
  EXPECT_EQ(first.at("tasks").at(0), Json({{"id", "slide"}}));
}

TEST(LessonServices, TeachTheLudoThatTheHouseholdPlays) {
  const auto lessons_under = [](const Json& rules) {
    const Json course = ask_service("ludo", "lessons", {{"rules", rules}}).value();
    std::string ids;
    for (const Json& lesson : course["chapters"][0]["lessons"])
      ids += lesson["id"].get<std::string>() + " ";
    return ids;
  };
  const Json indian = {{"preset", "indian-capture"}};
  EXPECT_EQ(lessons_under(nullptr), "entering bonus captures marks blocks home ");
  EXPECT_EQ(lessons_under(indian), "entering bonus captures safety pairs home gate ");
  const Json task =
      ask_service("ludo", "lesson", {{"lesson", "home"}, {"task", "column"}, {"rules", indian}})
          .value();
  EXPECT_EQ(task["standing"]["rules"]["board"], "safe-squares");
  EXPECT_FALSE(ask_service("ludo", "lessons", {{"rules", {{"arms", 9}}}}));
}

TEST(LessonServices, TheGentleComputerVariesWithTheSeed) {
  std::set<std::string> replies;
  for (int seed = 0; seed < 10; ++seed) {
    const Json request = {
        {"lesson", "pawns_alone"}, {"task", "win"}, {"answer", "e4"}, {"seed", seed}};
    replies.insert(ask_service("chess", "lesson", request)->at("played").at(1).get<std::string>());
  }
  EXPECT_GT(replies.size(), 3);
}

TEST(SmallGames, WhoeverHasNoMoveHasLost) {
  const auto game = chess::open_small_game({{{"race", true}}, "8/8/8/4p3/8/4P3/8/8 w - - 0 1"});
  ASSERT_TRUE(game->move("e4"));
  EXPECT_EQ(game->result()->winners, std::vector{0});
  EXPECT_EQ(game->result()->reason, "stuck");
}

TEST(LessonServices, RefuseAHistoryPastTheLimit) {
  const Json request = {
      {"lesson", "rook"}, {"task", "turn"}, {"played", std::vector<std::string>(201, "wait")}};
  EXPECT_EQ(ask_service("chess", "lesson", request).error().reason.key, "action.too_many");
}

TEST(LessonFiles, AFaultyOneIsNamedWithItsFault) {
  const std::array files{EmbeddedFile{
      "1-odd.json",
      R"({"id": "a", "lessons": [{"id": "b", "tasks": [{"id": "c", "goal": {"flies": 1}}]}]})"}};
  EXPECT_THAT([&] { return read_course(snakes::course().subject, files); },
              ::testing::ThrowsMessage<std::invalid_argument>(
                  ::testing::AllOf(HasSubstr("1-odd.json"), HasSubstr("flies"))));
}

}  // namespace
}  // namespace parlour::lessons

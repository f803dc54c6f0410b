#include <gmock/gmock.h>

#include "games/common/review/verdict.hpp"
#include "support/programs.hpp"
#include "table/sitting.hpp"

namespace parlour::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

constexpr auto real_ludo = R"({"game": "ludo", "real_dice": true,
  "seats": [{"kind": "human", "name": "Zoë"}, {"kind": "human", "name": "Ben"}],
  "start": {"pieces": {"red": [-1, -1, 1, 30], "yellow": [-1, -1, 6, 40]}}})";

Ran reviewed(std::string_view record, bool json = false) {
  return run_parlour(json ? std::vector<std::string>{"review", "-", "--json"}
                          : std::vector<std::string>{"review", "-"},
                     record);
}

std::string complaint_about(std::string_view record) {
  const Ran ran = reviewed(record);
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(ran.out, "");
  return ran.err;
}

TEST(ReviewCommand, JudgesOnlyWhatStoodAndWhatPeopleChose) {
  Sitting game(real_ludo);
  game.play({"roll 2", "take_hint", "1+2"});
  game.ask(0, "offer_takeback");
  ASSERT_EQ(game.ask(1, "accept"), "ok");
  game.play({"30+2", "roll 6"});
  ASSERT_EQ(game.ask(Actor{.seat = 1, .by = By::timer}, "base+6"), "ok");

  const Json review = Json::parse(reviewed(game.record().dump(), true).out);
  EXPECT_EQ(review["chances"].size(), 5);
  EXPECT_EQ(review["players"][0]["choices"], 1);
  EXPECT_EQ(review["players"][1]["choices"], 0);
  EXPECT_THAT(reviewed(game.record().dump()).out,
              AllOf(HasSubstr("Zoë took one hint."), HasSubstr("One go was taken back"),
                    HasSubstr("real dice"), HasSubstr("was set up"),
                    HasSubstr("made some moves for a person"), HasSubstr("not finished")));
}

TEST(ReviewCommand, PlotsAWholeGameHoweverItsRecordWasSaved) {
  Sitting game(R"({"game": "snakes", "seats": "hhh", "rules": {"preset": "little"}})");
  game.play_on(2000);
  const std::string clean = game.record().dump(1);
  const Ran ran = reviewed(clean);
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.out, AllOf(HasSubstr("the finish."), HasSubstr("100% ┤"), HasSubstr("█\n"),
                             HasSubstr("The race\n1. "), Not(HasSubstr("luck")),
                             Not(HasSubstr("set up")), Not(HasSubstr("\x1b"))));
  std::string wide = "\xff\xfe";
  for (const char letter : clean) wide += {letter, '\0'};
  EXPECT_EQ(reviewed(wide).out, ran.out);
  EXPECT_EQ(reviewed("\xef\xbb\xbf\r\n" + clean + "\r\n").out, ran.out);
}

TEST(ReviewCommand, SaysWhoPlayedBestInWordsAndABar) {
  Sitting game(R"({"game": "ludo", "seats": "hh", "rules": {"preset": "quick"}})");
  game.play_on(2000);
  EXPECT_THAT(reviewed(game.record().dump()).out,
              AllOf(HasSubstr("Who played best\n █"), HasSubstr(": Played "),
                    HasSubstr("Turning points"), Not(HasSubstr("Skill"))));
}

TEST(ReviewCommand, ANameCannotSteerTheTerminal) {
  Json record = Sitting(real_ludo).record();
  record["seats"][0]["name"] = "\x1b[2J{best}";
  EXPECT_THAT(reviewed(record.dump()).out, HasSubstr("\uFFFD[2J{best}\n"));
}

TEST(ReviewCommand, ARefusalNamesTheCause) {
  EXPECT_THAT(complaint_about(" \n"), HasSubstr("empty"));
  EXPECT_THAT(complaint_about("{}"), HasSubstr("not a Parlour game record"));
  const auto changed = [](const char* field, const Json& value) {
    Json record = Sitting(real_ludo).record();
    record[field] = value;
    return complaint_about(record.dump());
  };
  EXPECT_THAT(changed("format_version", 2), HasSubstr("newer Parlour"));
  EXPECT_THAT(changed("actions", Json::array({"roll 2", "7+2"})), HasSubstr("at action 2"));
  EXPECT_THAT(changed("actions", std::vector<std::string>(5001, "roll 1")),
              HasSubstr("5000 at most"));
  EXPECT_THAT(changed("events", R"([{"type": "taken_back", "steps": 3}])"_json),
              HasSubstr("event 1. It is damaged"));
  EXPECT_THAT(changed("seats", R"([{}, {}, {}])"_json), HasSubstr("seats"));
}

TEST(ReviewCommand, OpensTheRecordsOfFormatOne) {
  for (const Json& stored : read_cases("server/format-1/tables.jsonl")) {
    const Json& record = stored["record"];
    EXPECT_EQ(reviewed(record.dump()).status, 0);
  }
}

TEST(Retiring, IsNotOfferedToAPlayerWhoIsDone) {
  Sitting game(R"({"game": "ludo", "seats": "hhh", "real_dice": true, "rules": {"play_on": true},
    "start": {"pieces": {"red": [55, 56, 56, 56], "green": [1, 1, 1, 1], "blue": [1, 1, 1, 1]}}})");
  const auto may_retire = [&](int seat) {
    const Json may = game.view()["seats"][seat]["may"];
    return std::ranges::count(may, Json("resign")) == 1;
  };
  EXPECT_TRUE(may_retire(0));
  game.play({"roll 1", "55+1"});
  EXPECT_FALSE(may_retire(0));
  EXPECT_TRUE(may_retire(1));
  EXPECT_EQ(game.ask(0, "resign"), "table.done");
}

}  // namespace
}  // namespace parlour::testing

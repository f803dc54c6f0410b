#include <gmock/gmock.h>

#include "games/snakes/adapter/board_file.hpp"
#include "games/snakes/adapter/snakes_game.hpp"
#include "support/cases.hpp"
#include "support/programs.hpp"

namespace parlour::snakes {
namespace {

using ::testing::HasSubstr;

Json ask(const char* service, const char* request) {
  const auto reply = game_kind().services.at(service)(Json::parse(request), {});
  return reply ? *reply : reply_for(reply.error());
}

std::string refusal_of_file(std::string_view bytes) {
  const auto file = read_board_file(bytes);
  return file ? "" : say(file.error().reason);
}

constexpr std::string_view bare_board = R"({"size": 36, "jumps": [[3, 14], [30, 9]]})";

TEST(SnakesBoardFile, ReadsAlikeHoweverItWasSaved) {
  const Rules clean = read_board_file(bare_board).value().rules;
  EXPECT_EQ(clean.board.leads_to(30), 9);
  std::string utf16 = "\xff\xfe";
  for (const char letter : bare_board) utf16 += {letter, '\0'};
  for (const std::string& bytes : std::vector<std::string>{
           utf16, "\xef\xbb\xbf" + std::string(bare_board) + "\r\n",
           "{\r\n\"SIZE\": 36.0,\r\n\"Jumps\": [[30, 9], [3, 14]]\r\n}",
           R"({"Board": )" + std::string(bare_board) + "}",
           R"({"Format": "Parlour-Rules", "VERSION": 1, "Game": "Snakes", "Rules": {"Board": )" +
               std::string(bare_board) + "}}"}) {
    EXPECT_EQ(read_board_file(bytes).value().rules, clean);
  }
}

TEST(SnakesBoardFile, AnExportKeepsItsNameAndOptions) {
  const BoardFile file = read_board_file(
                             "{\"name\": \"Zo\xeb's\", \"rules\": {\"finish\": \"bounce\", "
                             "\"board\": {\"size\": 25}}}")
                             .value();
  EXPECT_EQ(file.name, "Zoë's");
  EXPECT_EQ(file.rules.finish, Finish::bounce);
}

TEST(SnakesBoardFile, ARefusalNamesTheCause) {
  EXPECT_THAT(refusal_of_file(" \r\n"), HasSubstr("empty"));
  EXPECT_THAT(refusal_of_file("{\"size\": 36,\n oops}"), HasSubstr("line 2"));
  EXPECT_THAT(refusal_of_file(R"({"jumps": []})"), HasSubstr("“size” is missing"));
  EXPECT_THAT(refusal_of_file(R"({"size": 36, "snakes": []})"), HasSubstr("size and jumps"));
  EXPECT_THAT(refusal_of_file(R"({"version": 2, "rules": 0})"), HasSubstr("newer Parlour"));
  EXPECT_THAT(refusal_of_file(R"({"game": "ludo", "rules": {"preset": "classic"}})"),
              HasSubstr("another game, \"ludo\""));
  for (const char* other : {"{}", "null", "[1]"}) {
    EXPECT_THAT(refusal_of_file(other), HasSubstr("no Snakes & Ladders board"));
  }
  EXPECT_THAT(refusal_of_file(std::string(65'537, ' ')), HasSubstr("too large"));
}

TEST(SnakesServices, ReadsABoardFromBase64) {
  EXPECT_EQ(ask("board-read", R"({"bytes": "eyJzaXplIjo0OX0="})")["rules"]["board"]["size"], 49);
  EXPECT_THAT(ask("board-read", R"({"bytes": "{}"})").dump(), HasSubstr("base64"));
}

TEST(SnakesServices, PresetsAreRulesInFull) {
  const Json presets = ask("presets", "{}")["presets"];
  EXPECT_EQ(presets["classic"]["board"]["jumps"].size(), 19);
  EXPECT_EQ(presets["little"]["board"]["size"], 36);
}

TEST(SnakesServices, ChancesAreBySeatAndLeaveOutTheRetired) {
  const Json chances =
      ask("chances",
          R"({"position": {"squares": [99, 99, 99], "turn": 2, "retired": [1]}})")["win_chance"];
  EXPECT_NEAR(chances[0].get<double>(), 5.0 / 11, 1e-14);
  EXPECT_EQ(chances[1], 0);
  EXPECT_NEAR(chances[2].get<double>(), 6.0 / 11, 1e-14);
  EXPECT_EQ(ask("chances", R"({"position": {"squares": [7, 100]}})")["win_chance"], Json({0, 1}));
}

TEST(SnakesServices, ThePlotOfLengthsHoldsEveryGame) {
  const Json lengths = ask("odds", R"({"players": 4})")["game"]["lengths"];
  double total = lengths["longer"];
  EXPECT_LE(total, 0.01);
  for (const double chance : lengths["chances"]) total += chance;
  EXPECT_NEAR(total, 1, 1e-12);
}

TEST(SnakesServices, GeneratingSaysWhenTheLengthIsOutOfReach) {
  EXPECT_EQ(ask("generate", R"({"size": 36, "minutes": 4})")["on_target"], true);
  EXPECT_EQ(ask("generate", R"({"size": 25, "minutes": 60})")["on_target"], false);
  EXPECT_THAT(ask("generate", R"({"size": 50})").dump(), HasSubstr("not 50"));
}

TEST(SnakesCommand, PrintsTheOddsForPeopleAndForPrograms) {
  const auto plain = testing::run_parlour({"snakes", "odds"});
  EXPECT_THAT(plain.out, HasSubstr("39.225122 turns"));
  EXPECT_THAT(plain.out, HasSubstr("Player 1 wins 50.791%"));
  const Json odds =
      Json::parse(testing::run_parlour({"snakes", "odds", "--finish", "Bounce", "--six-rolls-again",
                                        "--players", "6", "--json"})
                      .out);
  EXPECT_NEAR(odds["expected_turns"].get<double>(), 36.2401, 5e-5);
  EXPECT_EQ(odds["win_chance"].size(), 6);
}

TEST(SnakesCommand, RefusesABadBoardOrFile) {
  const auto walled = testing::run_parlour(
      {"snakes", "odds", "--board", "-"},
      R"({"size": 25, "jumps": [[9,1], [10,1], [11,1], [12,1], [13,1], [14,1]]})");
  EXPECT_EQ(walled.status, 1);
  EXPECT_THAT(walled.err, HasSubstr("square 8"));
  EXPECT_THAT(testing::run_parlour({"snakes", "odds", "--board", "/"}).err, HasSubstr("directory"));
  EXPECT_EQ(testing::run_parlour({"snakes", "odds", "--players", "9"}).status, 2);
}

}  // namespace
}  // namespace parlour::snakes

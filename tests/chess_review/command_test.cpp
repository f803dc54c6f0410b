#include <gmock/gmock.h>

#include "base/split.hpp"
#include "base/strings.hpp"
#include "chess_review/asking.hpp"
#include "games/chess/pgn/comment.hpp"
#include "games/chess/pgn/reader.hpp"
#include "support/programs.hpp"

namespace parlour::chess {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

constexpr std::string_view scholars_mate = R"([White "Zoë"]
[Black "Ben"]
[Club "Tuesdays"]

{"Mind f7," said Dad.} 1. e4 {[%clk 0:05:00] [%eval 9.99] My favourite} e5 (1... c5 {Sharper})
2. Qh5!? Nc6 3. Bc4 Nf6 $18 {Oops} 4. Qxf7# 1-0
)";

testing::Ran annotated(std::string_view text) {
  return testing::run_parlour({"review", "-"}, text);
}

/// With the line breaks taken out.
std::string unfolded(std::string text) {
  std::ranges::replace(text, '\n', ' ');
  return text;
}

TEST(AnnotatedPgn, AddsTheReviewAndKeepsWhatWasThere) {
  const testing::Ran ran = annotated(scholars_mate);
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(ran.err, "Reviewing the game\n");
  EXPECT_THAT(
      unfolded(ran.out),
      AllOf(HasSubstr("[White \"Zoë\"]"), HasSubstr("[Club \"Tuesdays\"]"),
            HasSubstr("[ECO \"C20\"]"), HasSubstr("The last book move.} (1... c5"),
            HasSubstr("[Opening \"King's Pawn Game: Wayward Queen Attack\"]"),
            HasSubstr("said Dad. The opening is the King's Pawn Game: Wayward Queen Attack. "
                      "White's accuracy was"),
            HasSubstr("The game turned on 3... Nf6.}"), HasSubstr("[%clk 0:05:00] My favourite}"),
            Not(HasSubstr("9.99")), HasSubstr("(1... c5 {Sharper})"), HasSubstr("Qh5 $5 {"),
            HasSubstr("Nf6 $4 $18 {[%eval #1]"), HasSubstr("Oops Blunder, and a turning"),
            HasSubstr("(3... g6 4."), HasSubstr("Qxf7# 1-0")));

  const auto entries = pgn::read_games(ran.out);
  ASSERT_EQ(entries.size(), 1);
  EXPECT_FALSE(entries[0].fault);
  EXPECT_EQ(entries[0].game.main_line(), pgn::read_games(scholars_mate)[0].game.main_line());
  EXPECT_EQ(annotated(ran.out).out, ran.out);
}

TEST(AnnotatedPgn, IsReadByPgnExtract) {
  const auto peer = testing::find_peer("pgn-extract");
  if (!peer) GTEST_SKIP() << "Needs pgn-extract";
  const testing::Ran read =
      testing::run_program(*peer, {"--quiet", "-C", "-V", "-N"}, annotated(scholars_mate).out);
  EXPECT_EQ(read.err, "");
  EXPECT_THAT(read.out, HasSubstr("1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0"));
}

TEST(AnnotatedPgn, IsTheSameHoweverTheFileWasSaved) {
  const std::string clean = "{\"A short one\"} 1. f3 e5 *\n";
  const std::string expected = annotated(clean).out;
  EXPECT_THAT(expected, HasSubstr("[%eval "));
  std::string wide = "\xff\xfe";
  for (const char letter : clean) wide += {letter, '\0'};
  EXPECT_EQ(annotated(wide).out, expected);
  EXPECT_EQ(annotated("\xef\xbb\xbf\r\n" + clean + "\r\n").out, expected);
}

TEST(AnnotatedPgn, GoesOnAfterABadGame) {
  std::string endless;
  for (int round = 0; round < 251; ++round) endless += "Nf3 Nf6 Ng1 Ng8 ";
  const testing::Ran ran = annotated("1. e4 Ke7 *\n\n" + endless + R"(*

[Variant "Chess960"]
[FEN "5kr1/5ppp/8/8/8/8/5PPP/5KR1 w Gg - 0 30"]

30. O-O *)");
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.err, AllOf(HasSubstr("Game 1, line 1, move 1... Ke7"),
                             HasSubstr("Game 2, line 3: That game has 502 moves"),
                             HasSubstr("Reviewing game 3 of 3")));
  EXPECT_THAT(ran.out, AllOf(HasSubstr("[Variant \"Chess960\"]"), HasSubstr("30. O-O")));
}

TEST(AnnotatedPgn, RefusesAFileThatIsNoGameOrTooMany) {
  std::string many;
  for (int game = 0; game < 1001; ++game) many += "1. e4 *\n\n";
  for (const auto& [text, cause] :
       std::map<std::string, std::string>{{many, "more than 1000 games"},
                                          {"Dear Ann,", "neither PGN"},
                                          {"\x1f\x8b\x08", "gzip"}}) {
    const testing::Ran ran = annotated(text);
    EXPECT_EQ(ran.status, 1);
    EXPECT_EQ(ran.out, "");
    EXPECT_THAT(ran.err, HasSubstr(cause));
  }
}

TEST(AnnotatedPgn, ComesFromARecordToo) {
  Json record = R"({"format": "parlour-record", "format_version": 1, "game": "chess",
    "rules": {"touch_move": true},
    "seats": [{"name": "Ben", "side": "black"}, {"name": "Zoë \"Z\"", "side": "white"}],
    "actions": ["touch f2", "f3", "e5", "g4", "resign white"],
    "events": [{"type": "opened", "at": 1781524800000, "format_version": 1, "number": 1,
      "hash": "", "id": "0100a8fbd453f4e8b305680439354b0d", "code": "P52TX9", "game": "chess",
      "rules": {"touch_move": true}, "rules_revision": 1, "start": null, "position": {},
      "seats": [{"kind": "human", "level": null, "name": "Ben", "side": "black", "wins": 0},
                {"kind": "human", "level": null, "name": "Zoë", "side": "white", "wins": 0}],
      "clock": null, "turn_ms": null, "pace_ms": 0, "draws": 0, "real_dice": false,
      "previous": null, "starter": null}]})"_json;
  EXPECT_THAT(
      annotated(record.dump()).out,
      AllOf(HasSubstr(R"([White "Zoë \"Z\""])"), HasSubstr("[Black \"Ben\"]"),
            HasSubstr("[Date \"2026.06.1"), HasSubstr("[Result \"0-1\"]"), HasSubstr("g4 $4")));
  record["actions"][2] = "e4";
  EXPECT_THAT(annotated(record.dump()).err, HasSubstr("at action 3"));
}

TEST(ReviewAsJson, IsWhatTheServiceGives) {
  const testing::Ran ran =
      testing::run_parlour({"review", "-", "--json"}, "1. f3 e5 2. g4 *\n\n1. e5 *");
  const auto lines = split_at('\n', trimmed(ran.out));
  ASSERT_EQ(lines.size(), 2);
  const Json printed = Json::parse(lines[0]);
  const Json served = ask_service("review", {{"moves", {"f3", "e5", "g4"}}});
  EXPECT_EQ(printed["moves"], served["moves"]);
  EXPECT_EQ(printed["summary"], served["summary"]);
  EXPECT_EQ(Json::parse(lines[1])["error"]["code"], "illegal_action");
}

}  // namespace
}  // namespace parlour::chess

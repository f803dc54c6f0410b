#include "games/chess/adapter/services.hpp"

#include <gmock/gmock.h>

#include "chess/positions.hpp"
#include "support/cases.hpp"

namespace parlour::chess {
namespace {

/// A search that is stopped at once still finishes its first depth, on any machine.
Checked<Json> glance_at(std::string_view request) {
  Json asked = Json::parse(request);
  asked.emplace("millis", 5000);
  std::stop_source stop;
  stop.request_stop();
  return answer_analysis(asked, stop.get_token());
}

TEST(ChessAnalysis, GivesThreeLinesTheBestFirstAndScoresForWhite) {
  const Json lines = glance_at(R"({"fen": "r5k1/8/8/8/8/8/5PPP/6K1 b"})").value()["lines"];
  ASSERT_EQ(lines.size(), 3);
  EXPECT_TRUE(testing::contains(
      lines[0], R"({"eval": {"mate": -1}, "san": ["Ra1#"], "uci": ["a8a1"]})"_json));
  EXPECT_LT(lines[1]["eval"]["cp"], 0);
  EXPECT_LE(lines[1]["eval"]["cp"], lines[2]["eval"]["cp"]);
  EXPECT_NE(lines[1]["uci"][0], lines[2]["uci"][0]);
}

TEST(ChessAnalysis, HasAsManyLinesAsThereAreMoves) {
  EXPECT_EQ(glance_at(R"({"fen": "7k/8/8/8/8/8/8/K5R1 b"})").value()["lines"].size(), 1);
  EXPECT_EQ(glance_at(R"({"fen": "R5k1/5ppp/8/8/8/8/8/6K1 b"})").value()["lines"], Json::array());
}

TEST(ChessAnalysis, KnowsWhatTheMovesBeforeWouldRepeat) {
  const Json best = glance_at(R"({"fen": "6k1/8/8/8/8/8/q7/6NK b", "moves":
      ["Kh8", "Nf3", "Kg8", "Ng1", "Kh8", "Nf3", "Kg8"]})")
                        .value()["lines"][0];
  EXPECT_EQ(best["san"][0], "Ng1");
  EXPECT_NEAR(best["eval"]["cp"], 0, 2);
}

TEST(ChessAnalysis, RefusesWhatItCannotAnswer) {
  const auto refusal = [](std::string_view request) { return glance_at(request).error(); };
  EXPECT_EQ(refusal(R"({"fen": "8/8/8/8/8/8/8/8 w"})").fault, Fault::bad_position);
  EXPECT_EQ(refusal(R"({"fen": "7k/8/8/8/8/8/8/KR6 w", "moves": ["Rb2", "Kh1"]})").index, 1);
  EXPECT_EQ(refusal(R"({"fen": "7k/8/8/8/8/8/8/KR6 w", "millis": 5001})").reason.key,
            "input.not_in_range");
}

}  // namespace
}  // namespace parlour::chess

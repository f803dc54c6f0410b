#include <cmath>
#include <sstream>

#include "games/chess/engine/net.hpp"
#include "net/steps/outcomes.hpp"
#include "uci/client.hpp"

namespace parlour::testing {
namespace {

using Permille = std::array<int, 3>;

class UciOdds : public ::testing::Test {
 protected:
  UciOdds() { client.send("setoption name UCI_ShowWDL value true"); }

  /// Of the last line that it reports.
  Permille odds_in(const std::string& fen, const std::string& limits = "depth 5") {
    const Lines lines = client.search("position fen " + fen + "\ngo " + limits);
    const std::string& info = lines.at(lines.size() - 2);
    Permille odds{};
    std::istringstream(info.substr(info.find(" wdl ")).substr(5)) >> odds[0] >> odds[1] >> odds[2];
    EXPECT_EQ(odds[0] + odds[1] + odds[2], 1000) << info;
    return odds;
  }

  Client client;
};

TEST_F(UciOdds, AreShownOnlyWhenAskedFor) {
  EXPECT_THAT(client.search("go depth 1").at(0),
              ::testing::ContainsRegex("score cp -?[0-9]+ wdl "));
  EXPECT_THAT(client.search("setoption name UCI_ShowWDL value false\ngo depth 1").at(0),
              ::testing::ContainsRegex("score cp -?[0-9]+ nodes "));
}

TEST_F(UciOdds, AreTheMoversAndFollowTheScore) {
  const std::string white_is_a_queen_up = "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";
  EXPECT_GT(odds_in(white_is_a_queen_up + " w")[0], 900);
  EXPECT_GT(odds_in(white_is_a_queen_up + " b")[2], 900);
  EXPECT_THAT(odds_in("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w"),
              ::testing::Each(::testing::Gt(100)));
}

TEST_F(UciOdds, AreCertainOfMatesTablesAndEndedGames) {
  EXPECT_EQ(odds_in("6k1/5ppp/8/8/8/8/8/R3K3 w"), (Permille{1000, 0, 0}));
  EXPECT_EQ(odds_in("R5k1/5ppp/8/8/8/8/8/4K3 b"), (Permille{0, 0, 1000}));
  EXPECT_EQ(odds_in("7k/5Q2/6K1/8/8/8/8/8 b"), (Permille{0, 1000, 0}));
  const std::string opposition = "8/4k3/8/4K3/4P3/8/8/8";
  EXPECT_EQ(odds_in(opposition + " w", "depth 1"), (Permille{0, 1000, 0}));
  EXPECT_EQ(odds_in(opposition + " b", "depth 1"), (Permille{0, 0, 1000}));
  EXPECT_EQ(odds_in("7k/8/8/7P/7P/7P/7P/1B5K b")[0], 0);
}

TEST(OddsFit, FindsTheModelThatMadeTheResults) {
  using namespace chess;
  const OddsModel truth{{250, 140, 90, 60}, {50, 70, 110, 160}};
  Outcomes outcomes;
  for (Score score = -600; score <= 600; score += 50) {
    for (int material = 0; material <= 78; material += 13) {
      outcomes[{score, material}] = truth.odds(score, material);
    }
  }
  const OddsModel fitted = fit_odds(outcomes);
  for (std::size_t at = 0; at < truth.spread.size(); ++at) {
    EXPECT_NEAR(fitted.even_chance[at], truth.even_chance[at], 2);
    EXPECT_NEAR(fitted.spread[at], truth.spread[at], 2);
  }
}

TEST(OddsFit, CountsEachSearchedPositionForItsMover) {
  using namespace chess;
  const auto push = [](Square from, Square to) { return Move(Move::Kind::double_step, from, to); };
  Outcomes outcomes;
  add_outcomes({.white_half_points = 2,
                .moves = {{push(Square::e2, Square::e4), no_score},
                          {push(Square::e7, Square::e5), -Net::pawn},
                          {push(Square::d2, Square::d4), 2 * Net::pawn},
                          {push(Square::d7, Square::d5), 8 - mate_score}}},
               outcomes);
  EXPECT_EQ(outcomes.size(), 2);
  EXPECT_EQ(outcomes.at({-100, 78}).loss, 1);
  EXPECT_EQ(outcomes.at({200, 78}).win, 1);
}

}  // namespace
}  // namespace parlour::testing

#include "games/chess/dead/dead.hpp"

#include <fstream>

#include "base/random.hpp"
#include "games/chess/adapter/chess_kind.hpp"
#include "games/chess/notation/fen.hpp"
#include "games/chess/rules/moves.hpp"
#include "support/cases.hpp"
#include "support/files.hpp"

namespace parlour::chess {
namespace {

using namespace parlour::testing;

/// `WB`, `W-`, `-B` or `--`.
std::string who_can_mate(std::string_view fen, Variant variant = {}) {
  const Position position = std::get<Position>(read_fen(fen, variant));
  return {can_mate(position, Colour::white) ? 'W' : '-',
          can_mate(position, Colour::black) ? 'B' : '-'};
}

TEST(CanMate, FollowsFromMaterial) {
  EXPECT_EQ(who_can_mate("4k3/8/8/8/8/8/8/R3K3 w"), "W-");
  EXPECT_EQ(who_can_mate("4k3/8/8/8/8/8/8/1N2K1N1 w"), "W-");
  EXPECT_EQ(who_can_mate("3qk3/8/8/8/8/8/8/1N2K3 w"), "-B");
  EXPECT_EQ(who_can_mate("r3k3/8/8/8/8/8/8/1N2K3 w"), "WB");
  EXPECT_EQ(who_can_mate("r3k3/8/8/8/8/8/8/2B1K3 w"), "-B");
  EXPECT_EQ(who_can_mate("2b1k3/8/8/8/8/8/8/2B1K3 w"), "WB");
}

TEST(CanMate, SeesThatNoKingCrossesAWall) {
  EXPECT_EQ(who_can_mate("4k3/8/8/1p2p2p/1P2P2P/8/8/4K3 w"), "--");
  EXPECT_EQ(who_can_mate("4k3/8/8/p3p2p/P3P2P/8/8/4K3 w"), "WB");
  EXPECT_EQ(who_can_mate("4k3/1p6/8/1p2p2p/1P2P2P/8/4P3/4K3 w"), "--");
}

TEST(CanMate, SeesWhichPiecesCanBreakAWall) {
  EXPECT_EQ(who_can_mate("4k3/3b4/8/1p1p1p1p/1P1P1P1P/8/3B4/4K3 w"), "--");
  EXPECT_EQ(who_can_mate("4k3/3b4/8/1p1p1p1p/1P1P1P1P/8/4B3/4K3 w"), "WB");
  EXPECT_EQ(who_can_mate("4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/1N2K3 w"), "WB");
  EXPECT_EQ(who_can_mate("4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/R3K3 w"), "WB");
}

TEST(CanMate, RespectsTheEnPassantOption) {
  const std::string after_double_step = "4k3/8/6p1/1p1p1pP1/1P1P1P2/8/8/4K3 w - f6";
  EXPECT_EQ(who_can_mate(after_double_step), "WB");
  EXPECT_EQ(who_can_mate(after_double_step, {.en_passant = false}), "--");
}

TEST(CanMate, FollowsForcedPlay) {
  EXPECT_EQ(who_can_mate("6Qk/8/8/8/8/8/8/K7 b"), "--");
  EXPECT_EQ(who_can_mate("6Qk/p7/8/8/8/8/8/K7 b"), "-B");
  EXPECT_EQ(who_can_mate("7k/5Q2/8/8/8/8/8/K7 b"), "--");
  EXPECT_EQ(who_can_mate("R6k/6pp/8/8/8/8/8/K7 b"), "W-");
}

TEST(CanMate, EndsAGameAndSavesAFlag) {
  const auto result_of = [](const char* start, const char* action) {
    return ask_referee(chess_kind(), {{"game", "chess"}, {"start", start}, {"actions", {action}}})
        .at("result");
  };
  EXPECT_TRUE(
      contains(result_of("4k3/8/8/1p2p2p/1P2P3/7P/8/4K3 w", "h4"), {{"reason", "dead_position"}}));
  EXPECT_EQ(result_of("4k3/8/8/1p2p2p/1P2P3/7P/8/4K3 w", "Kf2"), nullptr);
  EXPECT_TRUE(contains(result_of("6Qk/p7/8/8/8/8/8/K7 b", "timeout black"),
                       {{"reason", "timeout"}, {"winners", Json::array()}}));
}

/// Whoever mates in a random game was able to in every position on the way.
TEST(CanMate, NeverDeniesAMateThatThenHappens) {
  Random random(3);
  int mates = 0;
  for (int game = 0; game < 150; ++game) {
    const char* blocked = "4k3/2b5/1p4p1/1P1p1pP1/3P1P2/8/2B4P/4K3 w";
    std::vector<Position> line{game % 3 == 0 ? Position() : std::get<Position>(read_fen(blocked))};
    for (MoveList moves; line.size() < 400 && !(moves = legal_moves(line.back())).empty();) {
      line.push_back(line.back().after(moves[random.below(static_cast<int>(moves.size()))]));
    }
    if (!is_checkmate(line.back())) continue;
    ++mates;
    for (const Position& position : line)
      ASSERT_TRUE(can_mate(position, opponent(line.back().turn()))) << write_fen(position);
  }
  EXPECT_GE(mates, 10);
}

TEST(CanMate, IsSoundOnThePublicTestVectorAndProvesNineTenths) {
  const auto path = public_data("dead/test-vector.txt");
  if (!path) GTEST_SKIP() << "Needs PARLOUR_TEST_DATA";
  int unwinnable = 0;
  int proven = 0;
  std::ifstream file(*path);
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with('#')) continue;
    const std::string verdict = who_can_mate(line.substr(3));
    for (const int side : {0, 1}) {
      EXPECT_TRUE(verdict[side] != '-' || line[side] == '-') << line;
      unwinnable += line[side] == '-' ? 1 : 0;
      proven += verdict[side] == '-' ? 1 : 0;
    }
  }
  EXPECT_GT(proven * 10, unwinnable * 9);
}

}  // namespace
}  // namespace parlour::chess

#include "match/suite.hpp"

#include <gtest/gtest.h>

#include "match/entrant.hpp"
#include "support/files.hpp"

namespace parlour::chess::match {
namespace {

TEST(Suite, AnyMoveThatMatesAsSoonSolvesAProblem) {
  const testing::ScratchFolder folder;
  const std::string file = folder.path() / "mates.pgn";
  testing::write_file(file, "[FEN \"7k/8/8/8/8/8/R7/KR6 w - - 0 1\"]\n\n1. Ra7 Kg8 2. Rb8# *\n");
  const EpdRecord problem = load_suite(file).at(0);
  EXPECT_TRUE(solves({Piece::rook, Square::a2, Square::a7}, problem));
  EXPECT_TRUE(solves({Piece::rook, Square::b1, Square::b7}, problem));
  EXPECT_TRUE(solves({Piece::rook, Square::b1, Square::g1}, problem));
  EXPECT_FALSE(solves({Piece::rook, Square::a2, Square::a8}, problem));
}

TEST(Suite, AMoveToAvoidIsTheOnlyWrongOne) {
  const EpdRecord problem = read_epd("7k/8/8/8/8/8/8/KQ6 w - - am Qg6;").at(0);
  EXPECT_FALSE(solves({Piece::queen, Square::b1, Square::g6}, problem));
  EXPECT_TRUE(solves({Piece::queen, Square::b1, Square::b7}, problem));
}

TEST(Suite, TheEngineFindsEveryMateInTwo) {
  const auto file = testing::public_data("epd/mate_in_2.pgn");
  if (!file) GTEST_SKIP() << "PARLOUR_TEST_DATA has no epd/mate_in_2.pgn";
  // Far less than a tenth of a second's worth.
  const auto engine = read_entrant("engine,nodes=2000", {}).make();
  const auto problems = load_suite(*file);
  ASSERT_GT(problems.size(), 100);
  for (const EpdRecord& problem : problems) {
    const Reply reply = ask_afresh(*engine, problem.position);
    EXPECT_TRUE(solves(reply.move, problem)) << "Game " << problem.id;
    EXPECT_EQ(moves_to_mate(*reply.score), 2) << "Game " << problem.id;
  }
}

}  // namespace
}  // namespace parlour::chess::match

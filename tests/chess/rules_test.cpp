#include <gmock/gmock.h>

#include <set>

#include "chess/positions.hpp"
#include "games/chess/rules/material.hpp"

namespace parlour::chess {
namespace {

Bitboard walked_ray(Square from, int files, int ranks, Bitboard occupied) {
  const int file = file_of(from) + files;
  const int rank = rank_of(from) + ranks;
  if (file < 0 || file > 7 || rank < 0 || rank > 7) return 0;
  const Square next = square_at(file, rank);
  return bit(next) | (holds(occupied, next) ? 0 : walked_ray(next, files, ranks, occupied));
}

TEST(ChessAttacks, SlidersReachWhatAWalkReaches) {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    const Bitboard occupied = random.next() & random.next();
    for (const Square from : SquaresOf(every_square)) {
      const auto line = [&](int files, int ranks) {
        return walked_ray(from, files, ranks, occupied) |
               walked_ray(from, -files, -ranks, occupied);
      };
      ASSERT_EQ(rook_attacks(from, occupied), line(1, 0) | line(0, 1));
      ASSERT_EQ(bishop_attacks(from, occupied), line(1, 1) | line(1, -1));
    }
  }
}

std::vector<Move> listed_by(void (*list)(const Board&, MoveList&), const Position& position) {
  MoveList moves;
  list(position.board(), moves);
  return {moves.begin(), moves.end()};
}

TEST(ChessGenerator, EveryBuildListsAndCountsAsThePortableOneDoes) {
  ASSERT_EQ(generators().front().name, "portable");
  Random random(2);
  for (int trial = 0; trial < 3000; ++trial) {
    const Position position = scattered_position(random);
    const std::vector<Move> moves = listed_by(generators().front().list, position);
    std::vector<Move> forcing;
    std::uint64_t replies = 0;
    for (const Move move : moves) {
      if (position.is_capture(move) || move.promotion()) forcing.push_back(move);
      replies += listed_by(generators().front().list, position.after(move)).size();
    }
    for (const Generator& build : generators()) {
      SCOPED_TRACE(std::string(build.name) + " " + write_fen(position));
      ASSERT_EQ(listed_by(build.list, position), moves);
      ASSERT_EQ(listed_by(build.list_captures_and_promotions, position), forcing);
      ASSERT_EQ(perft(position, 2, build), replies);
    }
  }
}

TEST(ChessGenerator, HasRoomForMoreMovesThanPlayCanReach) {
  const Position queens = position_of("QQQQQQBk/Q5RB/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w");
  EXPECT_GT(legal_moves(queens).size(), 256);
}

TEST(ChessGenerator, LeavesOutEnPassantWhenItIsOff) {
  // The published 4,865,609 paths include 258 that end in en passant, and none has one earlier.
  for (const Generator& build : generators()) {
    EXPECT_EQ(perft(Position::opening({.en_passant = false}), 5, build), 4'865'609 - 258);
  }
}

TEST(Chess960, HasThatManySoundStartsInTheUsualNumbering) {
  const auto row = [](int number) {
    const std::string fen = write_fen(Position::opening({.chess960 = true}, number));
    EXPECT_THAT(fen, ::testing::EndsWith(" w KQkq - 0 1"));
    return fen.substr(0, 8);
  };
  std::set<std::string> rows;
  for (int number = 0; number < chess960_starts; ++number) {
    const std::string pieces = *rows.insert(row(number)).first;
    ASSERT_TRUE(std::ranges::is_permutation(pieces, std::string("rnbqkbnr"))) << pieces;
    ASSERT_EQ((pieces.find('b') + pieces.rfind('b')) % 2, 1) << pieces;
    ASSERT_TRUE(pieces.find('r') < pieces.find('k') && pieces.find('k') < pieces.rfind('r'));
  }
  EXPECT_EQ(rows.size(), 960);
  EXPECT_EQ(row(0), "bbqnnrkr");
  EXPECT_EQ(row(518), "rnbqkbnr");
  EXPECT_EQ(row(959), "rkrnnqbb");
}

TEST(ChessPosition, HashesTellApartWhatRepetitionDoes) {
  const auto hash = [](std::string_view rest) {
    return position_of("r3k3/8/8/3pP3/8/8/8/R3K2R " + std::string(rest)).hash();
  };
  const std::set<Hash> all{hash("w KQq -"), hash("b KQq -"), hash("w Kq -"), hash("w KQ -"),
                           hash("w KQq d6")};
  EXPECT_EQ(all.size(), 5);
  EXPECT_EQ(hash("w KQq - 0 1"), hash("w KQq - 30 70"));
}

TEST(ChessPosition, ANullMovePassesTheTurnAndEnPassant) {
  const Position passed = position_of("4k3/8/8/3pP3/8/8/8/R3K3 w Q d6 0 9").after(Move::null());
  EXPECT_EQ(passed, position_of("4k3/8/8/3pP3/8/8/8/R3K3 b Q - 1 9"));
}

TEST(ChessMaterial, KnowsWhoCouldEverMate) {
  const auto white_can = [](std::string white, std::string black) {
    white.resize(8, '1');
    black.resize(8, '1');
    const std::string fen = "7k/" + black + "/8/8/8/8/" + white + "/4K3 b";
    return has_mating_material(position_of(fen).board(), Colour::white);
  };
  for (const auto* enough : {"P", "R", "Q", "NN", "NB", "BB"}) EXPECT_TRUE(white_can(enough, ""));
  for (const auto* too_little : {"", "N", "B", "B1B"}) EXPECT_FALSE(white_can(too_little, ""));
  for (const auto* helper : {"p", "n", "b", "r", "qr"}) EXPECT_TRUE(white_can("N", helper));
  EXPECT_FALSE(white_can("N", "qq"));
  for (const auto* helper : {"p", "n", "b"}) EXPECT_TRUE(white_can("B", helper));
  for (const auto* useless : {"r", "q", "1b"}) EXPECT_FALSE(white_can("B", useless));
}

}  // namespace
}  // namespace parlour::chess

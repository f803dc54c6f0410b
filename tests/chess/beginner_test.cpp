// The mistakes of the low levels, counted over many seeds.
#include <gmock/gmock.h>

#include "chess/positions.hpp"
#include "games/chess/levels/player.hpp"
#include "games/chess/notation/write_move.hpp"

namespace parlour::chess {
namespace {

/// Of a hundred seeds, with how many the move begins like this in UCI.
int percent_playing(std::string_view start, MoveRequest request, int level) {
  int times = 0;
  for (request.seed = 0; request.seed < 100; ++request.seed) {
    times += write_uci(request.position, decide(request, level).move).starts_with(start) ? 1 : 0;
  }
  return times;
}

int percent_playing(std::string_view start, std::string_view fen, int level) {
  return percent_playing(start, {position_of(fen)}, level);
}

TEST(Beginner, OverlooksLongAndBackwardCapturesMoreThanNearOnes) {
  const int near = percent_playing("d4e5", "6k1/p4p1p/8/4n3/3B4/8/P4P1P/6K1 w", 2);
  const int far = percent_playing("a1g7", "2k5/p4pnp/8/8/8/8/P4P1P/B5K1 w", 2);
  const int backward = percent_playing("d4c3", "6k1/p4p1p/8/8/3B4/2n5/P4P1P/6K1 w", 2);
  EXPECT_GT(near, 70);
  EXPECT_LT(far, near - 25);
  EXPECT_LT(backward, near - 15);
  EXPECT_GT(percent_playing("a1g7", "2k5/p4pnp/8/8/8/8/P4P1P/B5K1 w", 8), 95);
}

TEST(Beginner, AlwaysRecapturesHoweverFarBack) {
  const Position before = position_of("6k1/p4pBp/8/8/8/1n6/P4P1P/N5K1 b");
  const Position after = position_of("6k1/p4pBp/8/8/8/8/P4P1P/n5K1 w");
  EXPECT_LT(percent_playing("g7a1", {after}, 1), 30);
  EXPECT_EQ(percent_playing("g7a1", {.position = after, .previous = before}, 1), 100);
}

TEST(Beginner, GrabsAGuardedPawnLessOftenAtEachLevel) {
  const auto* fen = "6k1/5pp1/2p5/3p4/3Q4/8/5PP1/6K1 w";
  EXPECT_GT(percent_playing("d4d5", fen, 1), 35);
  EXPECT_LT(percent_playing("d4d5", fen, 3), percent_playing("d4d5", fen, 1) - 15);
  EXPECT_LT(percent_playing("d4d5", fen, 6), 3);
}

TEST(Beginner, TakesThePawnThatAllowsAForkUntilItLooksFurther) {
  // After Rxb7 the knight checks on c5, and then takes the rook.
  const auto* fen = "7k/1p4pp/8/8/n3K3/8/6PP/1R6 w";
  EXPECT_GT(percent_playing("b1b7", fen, 4), 40);
  EXPECT_LT(percent_playing("b1b7", fen, 8), 20);
}

TEST(Beginner, BringsItsPiecesOut) {
  constexpr int games = 50;
  int still_at_home = 0;
  for (int seed = 0; seed < games; ++seed) {
    Position position;
    while (position.move_number() <= 8 && !legal_moves(position).empty()) {
      position.play_unchecked(decide({.position = position, .seed = std::uint64_t(seed)}, 1).move);
    }
    const Board& board = position.board();
    still_at_home += count((board.pieces(Piece::knight) | board.pieces(Piece::bishop)) &
                           (back_rank(Colour::white) | back_rank(Colour::black)));
  }
  EXPECT_LT(still_at_home, games * 4);
}

}  // namespace
}  // namespace parlour::chess

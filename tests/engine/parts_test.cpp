#include <gmock/gmock.h>

#include "chess/positions.hpp"
#include "games/chess/engine/exchange.hpp"
#include "games/chess/engine/move_picker.hpp"
#include "games/chess/engine/transpositions.hpp"
#include "games/chess/notation/read_move.hpp"

namespace parlour::chess {
namespace {

TEST(Exchange, CountsWhatIsLeftWhenNeitherSideWillTakeAgain) {
  const std::vector<std::tuple<const char*, const char*, Score>> cases{
      {"4k3/8/8/3p4/8/8/8/3RK3 w", "Rxd5", 100},
      {"4k3/8/4p3/3p4/8/8/8/3RK3 w", "Rxd5", 100 - 510},
      {"3rk3/8/8/3p4/8/8/3R4/3RK3 w", "Rxd5", 100},          // The second rook is behind.
      {"3rk3/3r4/8/3p4/8/8/3R4/3RK3 w", "Rxd5", 100 - 510},  // So is theirs.
      {"4k3/4n3/8/3p4/8/8/4R3/3QK3 w", "Qxd5", 100},         // The knight is pinned.
      {"8/8/4k3/3p4/8/8/6B1/3RK3 w", "Rxd5", 100},           // The king may not take.
      {"8/8/4k3/3p4/8/8/8/3RK3 w", "Rxd5", 100 - 510},
      {"4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6", 100},
      {"r3k3/1P6/8/8/8/8/8/4K3 w", "b8=Q+", -100},
      {"r3k3/1P6/8/8/8/8/8/4K3 w", "bxa8=Q+", 510 + 850},
      {"4k3/8/4p3/8/8/2N5/8/4K3 w", "Nd5", -315},
  };
  for (const auto& [fen, san, gain] : cases) {
    const Position position = position_of(fen);
    const Move move = read_move(position, san).move;
    EXPECT_TRUE(exchange_reaches(position.board(), move, gain)) << fen;
    EXPECT_FALSE(exchange_reaches(position.board(), move, gain + 1)) << fen;
  }
}

TEST(MovePicker, GivesEveryLegalMoveOnceAndNeverAFalseHint) {
  const auto history = std::make_unique<MoveHistory>();
  std::vector<Frame> frames(5, Frame{});
  for (Frame& frame : frames) frame.continuations = &history->no_continuations();
  const Tuning tuning;
  Random random(1);
  Move hint = Move::null();
  for (int trial = 0; trial < 300; ++trial) {
    Frame& frame = frames.back();
    frame.position = scattered_position(random);
    const MoveList legal = legal_moves(frame.position);
    if (trial % 2 == 0 && !legal.empty()) hint = random_move(legal, random);
    MovePicker picker(frame, *history, tuning, fastest_generator(), MovePicker::Wanted::all, hint);
    std::vector<Move> given;
    for (Move move = picker.next(); !move.is_null(); move = picker.next()) given.push_back(move);
    ASSERT_TRUE(std::ranges::is_permutation(given, legal)) << write_fen(frame.position);
    if (is_legal(frame.position, hint)) {
      EXPECT_EQ(given[0], hint);
    }
  }
}

TEST(Transpositions, CountsAMateFromWhereItIsFound) {
  Transpositions table(1);
  const Hash hash = Position().hash();
  EXPECT_EQ(table.find(hash, 0).bound, ScoreBound::none);
  table.store(hash, 4, {.score = mate_score - 7, .depth = 5, .bound = ScoreBound::exact});
  EXPECT_EQ(table.find(hash, 2).score, mate_score - 5);
}

TEST(Transpositions, KeepsADeepResultOverAShallowOneUntilTheNextSearch) {
  Transpositions table(1);
  const Hash hash = Position().hash();
  const Move move(Piece::knight, Square::g1, Square::f3);
  const Transposition shallow{.score = 9, .depth = 1, .bound = ScoreBound::upper};
  table.store(hash, 0, {.move = move, .score = 30, .depth = 12, .bound = ScoreBound::lower});
  table.store(hash, 0, shallow);
  EXPECT_EQ(table.find(hash, 0).score, 30);
  table.begin_search();
  table.store(hash, 0, shallow);
  EXPECT_EQ(table.find(hash, 0).score, 9);
  EXPECT_EQ(table.find(hash, 0).move, move);
}

TEST(Transpositions, AreFetchedFromTheRightPlace) {
  const RandomGame game = random_game(2, {}, 200);
  for (std::size_t ply = 0; ply < game.moves.size(); ++ply) {
    const Board& before = game.positions[ply].board();
    const Board& after = game.positions[ply + 1].board();
    if (before.castling_rooks != after.castling_rooks || (before.passed | after.passed) != 0)
      continue;
    EXPECT_EQ(game.positions[ply].likely_hash_after(game.moves[ply]), hash_of(after));
  }
}

}  // namespace
}  // namespace parlour::chess

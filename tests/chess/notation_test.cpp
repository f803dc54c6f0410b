#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "chess/positions.hpp"
#include "games/chess/adapter/faults.hpp"
#include "games/chess/notation/names.hpp"
#include "games/chess/notation/read_move.hpp"
#include "games/chess/notation/write_move.hpp"

namespace parlour::chess {
namespace {

RC_GTEST_PROP(ChessProperty, FenReadsBackTheSame, (std::uint64_t seed, bool chess960)) {
  for (const Position& position : random_game(seed, {chess960}, 100).positions) {
    for (const auto letters : {CastlingLetters::x_fen, CastlingLetters::shredder}) {
      RC_ASSERT(position_of(write_fen(position, letters), {chess960}) == position);
    }
  }
}

RC_GTEST_PROP(ChessProperty, SanAndUciReadBackTheSame, (std::uint64_t seed, bool chess960)) {
  Random random(seed);
  std::vector<Position> positions = random_game(seed, {chess960}, 40).positions;
  for (int extra = 0; extra < 20; ++extra) positions.push_back(scattered_position(random));
  for (const Position& position : positions) {
    const MoveList moves = legal_moves(position);
    RC_ASSERT(std::ranges::all_of(moves, [&](Move move) {
      return read_move(position, write_san(position, move)).move == move &&
             read_move(position, write_uci(position, move)).move == move;
    }));
  }
}

RC_GTEST_PROP(ChessProperty, HashIsKeptUpMoveByMove,
              (std::uint64_t seed, bool chess960, bool en_passant)) {
  for (const Position& position : random_game(seed, {chess960, en_passant}, 200).positions) {
    RC_ASSERT(position.hash() == hash_of(position.board()));
  }
}

/// The reader finds moves without the generator, so the two are held to each other.
TEST(ChessReader, FindsJustTheLegalMovesAndExplainsTheRest) {
  Random random(3);
  for (int trial = 0; trial < 300; ++trial) {
    const Position position = scattered_position(random);
    const MoveList moves = legal_moves(position);
    for (const Square from : SquaresOf(position.board().pieces(position.turn()))) {
      for (const Square to : SquaresOf(every_square)) {
        const std::string text = name_of(from) + name_of(to);
        const FoundMove found = read_move(position, text);
        if (found) {
          ASSERT_EQ(std::ranges::count(moves, found.move), 1) << write_fen(position) << text;
        } else if (distance(from, to) <= 1 && trial < 100) {
          ASSERT_NO_THROW((void)say(refusal_for_move(position, text).reason));
        }
      }
    }
  }
}

TEST(ChessReader, TakesMovesAsPeopleWriteThem) {
  const Position position = position_of("r3k3/1P6/8/3pP3/8/2p5/1P1BP3/RN2K1NR w KQ d6");
  const Position castles = position_of("4k3/8/8/8/8/8/8/R3K2R w KQ");
  const auto expect = [](const Position& from, std::string_view uci,
                         std::initializer_list<std::string_view> spellings) {
    for (const std::string_view text : spellings) {
      const auto move = read_typed_move(from, text);
      EXPECT_EQ(move ? write_uci(from, *move) : say(move.error().reason), uci) << text;
    }
  };
  expect(position, "e2e4",
         {"e4", "e2e4", "e2-e4", "e2–e4", "e2 e4", "Pe4", "E4", "E2E4", "e4!?", "♙e4"});
  expect(position, "g1f3",
         {"Nf3", "nf3", "NF3", "Ngf3", "N1f3", "Ng1f3", "Ng1-f3", "♘f3", "♞f3", "Nf3+"});
  expect(position, "e5d6",
         {"exd6", "ed6", "exd6 e.p.", "exd6e.p.+", "exd6+ ep", "e5xd6", "e:d6", "e×d6"});
  expect(position, "b7b8q",
         {"b8=Q+", "b8Q", "b8q", "b7b8q", "b8(Q)", "b8/Q", "b8=♕", "b7-b8=Q#!!"});
  expect(position, "b7a8b", {"bxa8=B", "bxa8b", "ba8B", "b7a8b"});
  expect(position, "b2c3", {"bxc3", "bc3"});
  expect(position, "d2c3", {"Bxc3", "Bc3", "BXC3"});
  expect(position, "d2f4", {"bf4"});
  expect(castles, "e1g1", {"O-O", "0-0", "o-o", "OO", "O–O", "0-0+", "e1g1", "e1h1", "Ke1-g1"});
  expect(castles, "e1c1", {"O-O-O", "0-0-0", "ooo", "O-O-O!", "e1c1", "e1a1"});
}

TEST(ChessReader, RefusesWhatIsNoMove) {
  for (const auto* text :
       {"",        "+",    "e",    "e9",     "i4",   "N",   "Nf",  "Sf3", "Dd4", "O",       "O-",
        "O-O-O-O", "-O-O", "0000", "e4e5e6", "NNf3", "e4=", "e8)", "ep",  "♘",   "\xe2\x99"}) {
    EXPECT_EQ(read_move(Position(), text).fault, MoveFault::unreadable) << text;
  }
}

TEST(ChessReader, NeverTakesAPinnedPawnForABishop) {
  const Position position = position_of("1r2k3/8/8/8/8/2p5/1P1B4/1K6 w");
  EXPECT_EQ(read_move(position, "bxc3").fault, MoveFault::illegal);
}

TEST(ChessSan, NamesTheFileThenTheRankThenBoth) {
  const Position position = position_of("1k6/8/8/8/4Q2Q/8/8/K6Q w");
  const auto san = [&](std::string_view uci) {
    return write_san(position, read_move(position, uci).move);
  };
  EXPECT_EQ(san("e4e1"), "Qee1");
  EXPECT_EQ(san("h1e1"), "Q1e1");
  EXPECT_EQ(san("h4e1"), "Qh4e1");
  EXPECT_EQ(san("e4b4"), "Qb4+");
}

TEST(ChessFen, NamesAnInnerCastlingRookByItsFile) {
  const Position position = position_of("rr2k2r/8/8/8/8/8/8/RR2K1RR w BHah", {.chess960 = true});
  EXPECT_EQ(write_fen(position), "rr2k2r/8/8/8/8/8/8/RR2K1RR w KBkq - 0 1");
  EXPECT_EQ(write_fen(position, CastlingLetters::shredder),
            "rr2k2r/8/8/8/8/8/8/RR2K1RR w HBha - 0 1");
}

TEST(ChessFen, ForgivesWhatDoesNotMatter) {
  const auto tidied = [](std::string_view fen) { return write_fen(position_of(fen)); };
  EXPECT_EQ(tidied(" 4k3/8/8/8/8/8/8/R3K3\r\n"), "4k3/8/8/8/8/8/8/R3K3 w - - 0 1");
  EXPECT_EQ(tidied("4k3/8/8/8/8/8/8/R3K3  B\tqkQK e3 3 0"), "4k3/8/8/8/8/8/8/R3K3 b Q - 3 1");
  EXPECT_EQ(tidied("\ufeff4k3/8/8/8/8/8/8/R3K3\u00a0w – —"), "4k3/8/8/8/8/8/8/R3K3 w - - 0 1");
  EXPECT_EQ(tidied("4k3/8/8/8/8/8/8/R2K3R w KQ"), "4k3/8/8/8/8/8/8/R2K3R w - - 0 1");
  EXPECT_EQ(tidied("4k3/3n4/8/3pP3/8/8/8/4K3 w - d6"), "4k3/3n4/8/3pP3/8/8/8/4K3 w - - 0 1");
}

}  // namespace
}  // namespace parlour::chess

#include <gmock/gmock.h>

#include <set>

#include "chess/positions.hpp"
#include "games/chess/adapter/chess_kind.hpp"
#include "games/chess/engine/engine.hpp"
#include "games/chess/levels/player.hpp"
#include "games/chess/rules/draws.hpp"
#include "games/common/actions.hpp"

namespace parlour::chess {
namespace {

using namespace std::chrono_literals;

std::unique_ptr<Game> game_from(const Json& start, const Json& rules = {},
                                std::initializer_list<std::string_view> actions = {}) {
  auto game = chess_kind().open({rules, start}).value();
  for (const std::string_view action : actions) game->move(action).value();
  return game;
}

/// With no real limit on time, so that nodes alone decide.
std::string choice(const Game& game, int level, std::uint64_t seed = 0) {
  return game.choose({level, seed, 1h});
}

Result play_out(Game& game, std::array<int, 2> levels, std::uint64_t seed) {
  while (!game.result()) game.move(choice(game, levels[game.turn().seat], seed)).value();
  return *game.result();
}

TEST(ChessPlayer, MatesInOneAtEveryLevel) {
  for (int level = 1; level <= computer_levels; ++level) {
    EXPECT_EQ(choice(*game_from("6k1/5ppp/8/8/8/1n6/2P5/R5K1 w"), level), "a1a8") << level;
  }
}

TEST(ChessPlayer, GivesUpItsQueenForAMateInTwo) {
  EXPECT_EQ(choice(*game_from("5r1k/6pp/7N/3Q4/8/8/8/6K1 w"), computer_levels), "d5g8");
}

TEST(ChessPlayer, RecapturesAtATable) {
  const auto game = game_from("6k1/p4pBp/8/8/8/1n6/P4P1P/N5K1 b", {}, {"Nxa1"});
  for (int seed = 0; seed < 10; ++seed) EXPECT_EQ(choice(*game, 1, seed), "g7a1");
}

/// White, to move, has a king and this piece. Black's king may stand anywhere.
Position hunt_with(Piece piece, Random& random) {
  for (;;) {
    const auto anywhere = [&] { return bit(static_cast<Square>(random.below(64))); };
    Board board;
    board.toggle(Colour::white, Piece::king, anywhere());
    board.toggle(Colour::white, piece, anywhere());
    board.toggle(Colour::black, Piece::king, anywhere());
    if (count(board.occupied()) != 3) continue;
    const auto checked = Position::from({board}, {});
    if (const auto* position = std::get_if<Position>(&checked)) return *position;
  }
}

bool mates_the_engine(Position position, int level) {
  Engine defender({.hash_megabytes = 1, .simple_evaluation = true});
  std::vector<Hash> earlier;
  while (!legal_moves(position).empty() && !draws_reached(position, earlier, claim_limits).any()) {
    const Move move =
        position.turn() == Colour::white
            ? decide({position, earlier}, level).move
            : defender.search({position, earlier, {.nodes = 5'000}}).lines[0].moves[0];
    if (position.is_capture(move)) return false;
    earlier.push_back(position.hash());
    position.play_unchecked(move);
  }
  return is_checkmate(position);
}

TEST(ChessPlayer, MatesWithAQueenOrARookFromLevelFive) {
  Random random(1);
  for (int level = 5; level < computer_levels; ++level) {
    for (const Piece piece : {Piece::queen, Piece::rook}) {
      const Position position = hunt_with(piece, random);
      EXPECT_TRUE(mates_the_engine(position, level)) << level << ' ' << write_fen(position);
    }
  }
}

TEST(ChessPlayer, FinishesAWonGameAtTheFirstLevel) {
  int mates = 0;
  for (int seed = 0; seed < 10; ++seed) {
    const auto game = game_from("4k3/pp4pp/8/8/8/8/PPP2PPP/RN1QK2R w");
    mates += play_out(*game, {1, 1}, seed).winners == std::vector{0} ? 1 : 0;
  }
  EXPECT_GE(mates, 9);
}

TEST(ChessPlayer, BeatsTheLevelBelow) {
  for (int level = 2; level <= 5; ++level) {
    int lead = 0;
    for (int round = 0; round < 20; ++round) {
      const int seat = round % 2;
      std::array<int, 2> levels{level - 1, level - 1};
      levels[seat] = level;
      for (const int winner : play_out(*game_from({}), levels, round).winners) {
        lead += winner == seat ? 1 : -1;
      }
    }
    EXPECT_GE(lead, 4) << level;
  }
}

TEST(ChessPlayer, VariesItsOpeningBySeedAndByNothingElse) {
  const auto game = game_from({});
  for (int level = 1; level <= computer_levels; ++level) {
    std::set<std::string> openings;
    for (int seed = 0; seed < 20 && openings.size() < 2; ++seed) {
      openings.insert(choice(*game, level, seed));
    }
    EXPECT_EQ(openings.size(), 2) << level;
    EXPECT_EQ(choice(*game, level, 5), choice(*game, level, 5)) << level;
  }
}

TEST(ChessPlayer, StopsWhenToldOrOutOfTimeWithALegalMove) {
  const Position position = position_of(kiwipete);
  std::stop_source stop;
  stop.request_stop();
  for (int level = 1; level <= computer_levels; ++level) {
    for (const Decision& decision :
         {decide({.position = position, .time_limit = 1h, .stop = stop.get_token()}, level),
          decide({.position = position, .time_limit = 0ms}, level)}) {
      EXPECT_LE(decision.nodes, 1100) << level;
      EXPECT_TRUE(is_legal(position, decision.move)) << level;
    }
  }
}

TEST(ChessPlayer, DoesNotSpendItsTimeOnAForcedMove) {
  EXPECT_EQ(choice(*game_from("7k/p7/P7/8/8/8/8/K5R1 b"), computer_levels), "h8h7");
}

TEST(ChessPlayer, MovesThePieceThatWasTouched) {
  const auto game = game_from({}, {{"touch_move", true}}, {"touch a2"});
  for (int level = 1; level <= computer_levels; ++level) {
    EXPECT_THAT(choice(*game, level), ::testing::StartsWith("a2")) << level;
  }
}

TEST(ChessPlayer, CastlesInChess960) {
  const auto game = game_from("2rkr3/2p1p3/8/8/8/8/8/RK6 w A", {{"chess960", true}});
  for (int level = 1; level <= computer_levels; ++level) {
    EXPECT_EQ(choice(*game, level), "b1a1") << level;
  }
}

TEST(ChessPlayer, CountsOnEnPassantOnlyWhenItIsOn) {
  // g4 is mate unless the pawn can be taken in passing.
  const auto* fen = "8/8/5K1p/7k/7p/7P/6P1/8 w";
  for (const int level : {1, 6, 7, 10}) {
    const auto score = [&](bool en_passant) {
      return decide({position_of(fen, {.en_passant = en_passant})}, level).score;
    };
    EXPECT_EQ(score(false), mate_score - 1) << level;
    EXPECT_LT(score(true), mate_score - 1) << level;
  }
}

TEST(ChessPlayer, RepeatsOnlyWhenItIsLosing) {
  const auto* fen = "6k1/8/8/8/8/8/q7/6NK w";
  const auto losing = game_from(fen, {},
                                {"Nf3", "Kh8", "Ng1", "Kg8", "Nh3", "Kh8", "Ng1", "Kg7", "Nf3",
                                 "Kg8", "Ng1", "Kh7", "Nf3", "Kh8"});
  for (const int level : {8, 9}) EXPECT_EQ(choice(*losing, level), "f3g1") << level;
  const auto winning = game_from(fen, {}, {"Nf3", "Kh8", "Ng1", "Kg8", "Nf3", "Kh8", "Ng1"});
  for (int seed = 0; seed < 30; ++seed) EXPECT_NE(choice(*winning, 1, seed), "h8g8");
}

TEST(ChessPlayer, MovesAPawnBeforeFiftyMovesRunOut) {
  EXPECT_THAT(choice(*game_from("7k/8/8/8/8/8/P7/KQ6 w - - 99 90"), 2),
              ::testing::StartsWith("a2"));
}

TEST(ChessPlayer, ClaimsADrawOnlyWhenWorse) {
  const auto at = [](const std::string& rest, bool may_claim = true) {
    return game_from("7k/8/8/8/8/8/P7/KR6 " + rest, {{"draws", "claim"}})
        ->choose({.level = 3, .may_claim = may_claim});
  };
  EXPECT_THAT(at("b - - 100 90", false), ::testing::StartsWith("h8"));
  EXPECT_EQ(at("b - - 100 90"), "claim");
  EXPECT_THAT(at("b - - 99 90"), ::testing::StartsWith("claim h8"));
  EXPECT_THAT(at("w - - 100 90"), ::testing::StartsWith("a2"));
}

TEST(ChessPlayer, TakesADrawWhenWorseOrWhenThePlayIsGone) {
  const auto rook_up = game_from("6k1/6pp/8/8/8/8/6PP/1R4K1 b");
  EXPECT_FALSE(rook_up->accepts_draw(0));
  EXPECT_TRUE(rook_up->accepts_draw(1));
  EXPECT_FALSE(game_from({})->accepts_draw(1));
  EXPECT_TRUE(game_from("7k/8/8/8/8/8/8/KNN5 w")->accepts_draw(0));
  EXPECT_TRUE(game_from("6k1/6pp/8/8/8/8/6PP/6K1 w - - 0 50")->accepts_draw(0));
}

}  // namespace
}  // namespace parlour::chess

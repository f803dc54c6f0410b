#include <gmock/gmock.h>

#include <set>

#include "chess/adapter/chess_kind.hpp"
#include "chess/engine/player.hpp"
#include "chess/positions.hpp"
#include "game/actions.hpp"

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
  EXPECT_EQ(choice(*game_from("5r1k/6pp/7N/3Q4/8/8/8/6K1 w"), 4), "d5g8");
}

TEST(ChessPlayer, TakesAGuardedRookWithItsQueenOnlyAtTheFirstLevel) {
  const auto game = game_from("6k1/5pp1/2p5/3r4/8/8/5PP1/3Q2K1 w");
  EXPECT_EQ(choice(*game, 1), "d1d5");
  EXPECT_NE(choice(*game, 2), "d1d5");
}

TEST(ChessPlayer, MatesWithAQueenOrARook) {
  for (const auto* fen : {"8/8/8/4k3/8/8/8/KQ6 w", "kr6/8/8/8/4K3/8/8/8 b"}) {
    EXPECT_EQ(play_out(*game_from(fen), {4, 4}, 1).reason, "checkmate") << fen;
  }
}

TEST(ChessPlayer, BeatsTheLevelBelow) {
  for (const int level : {2, 3}) {
    int wins = 0;
    for (int round = 0; round < 6; ++round) {
      const int seat = round % 2;
      std::array<int, 2> levels{level - 1, level - 1};
      levels[seat] = level;
      wins += play_out(*game_from({}), levels, round).winners == std::vector{seat} ? 1 : 0;
    }
    EXPECT_GE(wins, 4) << level;
  }
}

TEST(ChessPlayer, VariesBySeedAndByNothingElse) {
  const auto game = game_from({});
  std::set<std::string> openings;
  for (int seed = 0; seed < 12; ++seed) openings.insert(choice(*game, 3, seed));
  EXPECT_GE(openings.size(), 3);
  EXPECT_EQ(choice(*game, 3, 5), choice(*game, 3, 5));
}

TEST(ChessPlayer, StopsWhenToldWithALegalMove) {
  const Position position = position_of(kiwipete);
  const Found found =
      search({.position = position, .interrupted = [] { return true; }}, {1'000'000});
  EXPECT_LE(found.nodes, 1024);
  EXPECT_TRUE(is_legal(position, found.move));
  EXPECT_TRUE(is_legal(position, search({position}, {.nodes = 1}).move));

  // Either way it stops at its first look, and so short of the move that a full search finds.
  const auto game = game_from("7k/ppp5/8/PPP5/8/8/8/7K w");
  std::stop_source stop;
  stop.request_stop();
  EXPECT_EQ(game->choose({4, 0, 0ms}), game->choose({4, 0, 1h, stop.get_token()}));
  EXPECT_NE(game->choose({4, 0, 0ms}), "b5b6");
  EXPECT_EQ(choice(*game, 4), "b5b6");
}

TEST(ChessPlayer, MovesThePieceThatWasTouched) {
  const auto game = game_from({}, {{"touch_move", true}}, {"touch a2"});
  EXPECT_THAT(choice(*game, 3), ::testing::StartsWith("a2"));
}

TEST(ChessPlayer, CountsOnEnPassantOnlyWhenItIsOn) {
  // g4 is mate unless the pawn can be taken in passing.
  const auto* fen = "8/8/5K1p/7k/7p/7P/6P1/8 w";
  const auto score = [&](bool en_passant) {
    return search({position_of(fen, {.en_passant = en_passant})}, {.nodes = 2000, .depth = 2})
        .score;
  };
  EXPECT_EQ(score(false), mate_score - 1);
  EXPECT_LT(score(true), 1000);
}

TEST(ChessPlayer, RepeatsOnlyWhenItIsLosing) {
  const auto* fen = "6k1/8/8/8/8/8/q7/6NK w";
  const auto losing = game_from(fen, {},
                                {"Nf3", "Kh8", "Ng1", "Kg8", "Nh3", "Kh8", "Ng1", "Kg7", "Nf3",
                                 "Kg8", "Ng1", "Kh7", "Nf3", "Kh8"});
  EXPECT_EQ(choice(*losing, 3), "f3g1");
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

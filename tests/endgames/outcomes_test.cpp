#include <gmock/gmock.h>

#include "endgames/samples.hpp"
#include "games/chess/notation/write_move.hpp"

namespace parlour::chess::endgames {
namespace {

Outcome outcome_of(std::string_view fen, Variant variant = {}) {
  return wait_for(position_of(fen, variant)).value();
}

constexpr Outcome drawn{};

TEST(Endgames, KnowTheTextbookPositions) {
  EXPECT_EQ(outcome_of("8/8/4k3/8/4K3/4P3/8/8 w"), drawn);
  EXPECT_EQ(outcome_of("8/8/4k3/8/4K3/4P3/8/8 b").result, Result::loss);
  EXPECT_EQ(outcome_of("k7/8/1K6/8/8/8/8/7R w"), (Outcome{Result::win, 1}));
  EXPECT_EQ(outcome_of("k6R/8/1K6/8/8/8/8/8 b"), (Outcome{Result::loss, 0}));
  EXPECT_EQ(outcome_of("k7/2Q5/1K6/8/8/8/8/8 b"), drawn);
  EXPECT_EQ(outcome_of("k7/8/1K6/8/8/8/8/8 b"), drawn);
  EXPECT_EQ(outcome_of("k7/8/8/P1K5/8/4B3/8/8 w"), drawn);
  EXPECT_EQ(outcome_of("k7/8/8/P1K5/8/3B4/8/8 w").result, Result::win);
}

TEST(Endgames, HaveNoAnswerForFiveMen) {
  const Position position = position_of("4k3/4r3/8/8/3KB3/8/8/R7 w");
  EXPECT_FALSE(wait_for(position));
  EXPECT_FALSE(look_up(position));
  EXPECT_TRUE(rate_moves(position).empty());
}

TEST(Endgames, CountTheFiftyMoves) {
  EXPECT_EQ(outcome_of("k7/8/2K5/8/8/8/8/7R w - - 97 80"), (Outcome{Result::win, 3}));
  EXPECT_EQ(outcome_of("k7/8/2K5/8/8/8/8/7R w - - 98 80"), drawn);
  EXPECT_EQ(outcome_of("k7/8/1K6/8/8/8/8/7R b - - 96 80"), (Outcome{Result::loss, 2}));
  EXPECT_EQ(outcome_of("k7/8/1K6/8/8/8/8/7R b - - 99 80"), drawn);
  EXPECT_EQ(outcome_of("k6R/8/1K6/8/8/8/8/8 b - - 100 80").result, Result::loss);
  const Position last_chance = position_of("7k/8/8/P7/8/8/8/K7 w - - 99 80");
  EXPECT_EQ(wait_for(last_chance), (Outcome{Result::win, 1}));
  const auto rated = rate_moves(last_chance);
  EXPECT_EQ(write_san(last_chance, rated.at(0).move), "a6");
  EXPECT_EQ(rated.at(1).outcome, drawn);
}

TEST(Endgames, KnowThatCastlingCanWinARook) {
  EXPECT_EQ(outcome_of("3k4/8/8/8/8/8/1r6/R3K3 w - -"), drawn);
  EXPECT_EQ(outcome_of("3k4/8/8/8/8/8/1r6/R3K3 w Q -"), (Outcome{Result::win, 3}));
  EXPECT_EQ(outcome_of("r3k3/8/8/8/8/8/8/4K2R w Kq -").result, Result::win);
}

// One test, since a pawn each needs nearly half of the tables.
TEST(Endgames, WithAPawnEachFollowFromTheirMovesWithAndWithoutEnPassant) {
  EXPECT_EQ(outcome_of("7K/8/k1P5/7p/8/8/8/8 w"), drawn);                // Réti's study.
  EXPECT_EQ(outcome_of("8/8/1KP5/3r4/8/8/8/k7 w").result, Result::win);  // Saavedra's.
  EXPECT_EQ(outcome_of("8/K7/8/8/7Q/8/2p5/1k6 w"), drawn);
  EXPECT_EQ(outcome_of("8/K7/8/8/7Q/8/3p4/2k5 w").result, Result::win);

  const auto* race = "8/8/8/8/1p6/8/P7/5k1K w";
  EXPECT_EQ(outcome_of(race).result, Result::loss);
  EXPECT_NE(outcome_of(race, {.en_passant = false}).result, Result::loss);

  for (const bool en_passant : {true, false}) {
    for (const Position& position : samples_of("KPkp", 3'000, {.en_passant = en_passant})) {
      const Outcome outcome = wait_for(position).value();
      const auto rated = rate_moves(position);
      if (rated.empty()) continue;
      ASSERT_EQ(rated.front().outcome, outcome) << write_fen(position);
    }
  }
}

TEST(Endgames, GiveEachPositionTheOutcomeOfItsBestMove) {
  for (const auto* men : {"KRk", "KPk", "KRkn", "KBNk"}) {
    for (const Position& position : samples_of(men, 2'000)) {
      const Outcome outcome = wait_for(position).value();
      const auto rated = rate_moves(position);
      if (rated.empty()) continue;
      ASSERT_EQ(rated.front().outcome, outcome) << write_fen(position);
    }
  }
}

}  // namespace
}  // namespace parlour::chess::endgames

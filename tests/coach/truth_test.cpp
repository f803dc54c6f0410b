// Everything that the coach says, in many positions, against the board.

#include <gmock/gmock.h>

#include "chess/positions.hpp"
#include "coach/claims.hpp"
#include "coach/endings.hpp"
#include "coach/puzzles.hpp"
#include "support/files.hpp"

namespace parlour::chess {
namespace {

TEST(Truth, HoldsInRandomGames) {
  claims::Audit audit;
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    const RandomGame game = random_game(seed, {.chess960 = seed % 3 == 0}, 140);
    for (std::size_t ply = 5 + seed; ply < game.moves.size(); ply += 17) {
      audit.question(game.positions[ply - 1], game.moves[ply - 1], game.moves[ply]);
    }
  }
  EXPECT_THAT(audit.untrue, ::testing::IsEmpty());
  EXPECT_GT(audit.pieces, 80);
  EXPECT_GT(audit.outcomes, 25);
}

TEST(Truth, NoVerdictContradictsAnExactResult) {
  const std::array<std::string, 3> men{"Rr", "Rn", "QR"};
  const claims::EndingsTally tally = claims::judge_random_endings(men, 90);
  EXPECT_THAT(tally.contradictions, ::testing::IsEmpty());
  EXPECT_GT(tally.changed, 5);
  EXPECT_GT(tally.given_away, 0);
}

TEST(Truth, IsToldFromFalsehood) {
  const Position position = position_of("3r4/pp4pp/8/3k4/8/8/PP4PP/2R3K1 w");
  const auto is_true = [&](const char* text) {
    claims::Audit audit;
    audit.explanation(position, {{"reason", {{"text", text}}},
                                 {"better", nullptr},
                                 {"line_uci", {"c1d1", "d5e6", "d1d8"}}});
    return audit.untrue.empty();
  };
  EXPECT_TRUE(is_true("Your rook on d1 attacks the king on d5. In the end it wins a rook."));
  for (const char* lie :
       {"Your rook on d2 attacks the king on d5.", "Your rook on c1 attacks the king on d5.",
        "That moves your knight out of danger.", "In the end it wins a queen.",
        "In the end it wins a rook for a pawn.", "In the end it costs a rook.",
        "That wins the pawn on a7.", "That forces checkmate in two moves.", "That is stalemate.",
        "That threatens checkmate.", "Play might go on with Kc6.",
        "Move your rook from c1 to e1."}) {
    EXPECT_FALSE(is_true(lie)) << lie;
  }
}

// The benchmark takes every held-out puzzle. A tenth of them is enough to show a rule gone wrong.
TEST(Truth, MotifsAgreeWithLichess) {
  const auto file = testing::public_data("puzzles/lichess_a.csv");
  if (!file) GTEST_SKIP() << "Needs PARLOUR_TEST_DATA";
  EXPECT_GE(claims::mean_f1(claims::agreement_on(testing::read_file(*file), 1, 20)), 0.75);
}

}  // namespace
}  // namespace parlour::chess

#include "games/chess/uci/syzygy.hpp"

#include <gmock/gmock.h>

#include "endgames/samples.hpp"
#include "games/chess/notation/write_move.hpp"
#include "support/files.hpp"

namespace parlour::chess::endgames {
namespace {

class WithSyzygy : public ::testing::Test {
 protected:
  void SetUp() override {
    const auto folder = testing::public_data("syzygy");
    if (!folder) GTEST_SKIP() << "PARLOUR_TEST_DATA has no syzygy";
    syzygy.emplace(folder->string());
  }

  void expect_same_results(const char* men, std::size_t samples) {
    for (const Position& position : samples_of(men, samples)) {
      ASSERT_EQ(wait_for(position).value().result, syzygy->result_of(position))
          << write_fen(position);
    }
  }

  /// Syzygy may round a distance down by a half-move.
  void expect_same_moves(const Position& position) {
    ASSERT_TRUE(wait_for(position));
    const auto ours = rate_moves(position);
    const auto theirs = syzygy->rate_moves(position);
    ASSERT_EQ(ours.size(), theirs.size()) << write_fen(position);
    for (const auto& [move, outcome] : ours) {
      const Outcome other = std::ranges::find(theirs, move, &RatedMove::move)->outcome;
      const int rounding = outcome.plies - other.plies;
      ASSERT_TRUE(outcome.result == other.result && (rounding == 0 || rounding == 1))
          << write_fen(position) << ' ' << write_uci(position, move);
    }
  }

  std::optional<uci::Syzygy> syzygy;
};

TEST_F(WithSyzygy, OurTablesAgree) {
  for (const auto* men : {"KPk", "KRkn", "KQkr", "KRkp", "KPkp"}) {
    expect_same_results(men, 10'000);
    for (const Position& position : samples_of(men, 100)) expect_same_moves(position);
  }
  for (const Position& position : samples_of("KPkp", 20'000)) {
    for (const Move move : legal_moves(position)) {
      if (position.after(move).en_passant_square()) expect_same_moves(position.after(move));
    }
  }
}

TEST_F(WithSyzygy, TheSearchUsesThemAtItsRootAndBeyond) {
  const auto score_with = [](std::string_view fen, const Tablebase* tablebase) {
    const SearchRequest request{
        .position = position_of(fen), .limits = {.depth = 2}, .tablebase = tablebase};
    return Engine().search(request).lines.at(0).score;
  };
  for (const auto* fen : {"8/8/3rk3/8/8/4K3/5Q2/8 w", "8/3k4/8/8/P7/3B4/1p6/1K6 w"}) {
    EXPECT_LT(score_with(fen, nullptr), 2'000) << fen;
    EXPECT_GT(score_with(fen, &*syzygy), 2'000) << fen;
  }
  EXPECT_EQ(score_with("8/8/3rk3/8/8/4K3/5Q2/8 w - - 90 99", &*syzygy), 0);
}

TEST_F(WithSyzygy, TheyAreNotAskedAboutRulesThatTheyDoNotKnow) {
  EXPECT_TRUE(syzygy->result_of(position_of("3k4/8/8/8/8/8/1r6/R3K3 w - -")));
  EXPECT_FALSE(syzygy->result_of(position_of("3k4/8/8/8/8/8/1r6/R3K3 w Q -")));
  EXPECT_FALSE(syzygy->result_of(position_of("8/8/8/8/1p6/8/P7/5k1K w", {.en_passant = false})));
}

}  // namespace
}  // namespace parlour::chess::endgames

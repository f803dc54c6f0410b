#include <gmock/gmock.h>

#include "chess/positions.hpp"
#include "games/chess/engine/engine.hpp"
#include "match/forecasts.hpp"
#include "match/openings.hpp"
#include "match/results.hpp"
#include "match/spsa.hpp"
#include "support/files.hpp"
#include "support/programs.hpp"

namespace parlour::chess::match {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

TuningProgress tuning_in(const std::string& text) {
  const testing::ScratchFolder folder;
  testing::write_file(folder.path() / "a.tuning", text);
  return load_tuning(folder.path() / "a.tuning");
}

/// In place of games: two numbers matter, and luck decides two pairs in three.
Spsa spsa_towards(int futility_margin, int singular_depth, int pairs) {
  const auto play = [=](const std::array<Tuning, 2>& players, int pair) {
    const auto miss = [=](const Tuning& tuning) {
      return std::abs(tuning.futility_margin - futility_margin) +
             40 * std::abs(tuning.singular_depth - singular_depth);
    };
    Random luck(derived_seed(7, pair));
    if (luck.below(3) > 0) return luck.below(5) - 2;
    return std::clamp(miss(players[1]) - miss(players[0]), -1, 1);
  };
  return {.pairs = pairs, .rate = 0.002, .play = play, .on_pair = [](const TuningProgress&) {}};
}

TEST(Spsa, FindsTheNumbersThatWinThroughTheNoise) {
  const Tuning tuned = run_spsa(spsa_towards(240, 9, 30'000), {}).rounded();
  EXPECT_NEAR(tuned.futility_margin, 240, 15);
  EXPECT_EQ(tuned.singular_depth, 9);
}

TEST(Spsa, ResumedFromItsFileEndsAsIfUnbroken) {
  Spsa spsa = spsa_towards(240, 9, 100);
  std::string half_way;
  spsa.on_pair = [&](const TuningProgress& progress) {
    if (progress.pairs == 50) half_way = write_tuning(progress);
  };
  const TuningProgress unbroken = run_spsa(spsa, {});
  EXPECT_NE(tuning_in(half_way).values, unbroken.values);
  EXPECT_EQ(run_spsa(spsa, tuning_in(half_way)).values, unbroken.values);
}

TEST(Forecasts, FavourTheOneThatSawAChangeSooner) {
  EXPECT_NEAR(lead_in(std::vector<Forecast>{{0.5, 0.5}, {0.9, 0.5}, {0.9, 0.9}}), 0.39, 0.001);
  EXPECT_NEAR(lead_in(std::vector<Forecast>{{0.5, 0.5}, {0.9, 0.5}, {0.5, 0.5}}), -0.39, 0.001);
  EXPECT_EQ(lead_in({}), 0);
}

constexpr Tuning hasty{.late_moves = 0,
                       .late_moves_per_square_depth = 0,
                       .late_moves_improving = 0,
                       .late_moves_improving_per_square_depth = 0};

TEST(Forecasts, TellASoundSearchFromOneThatSkipsTooMuch) {
  const Openings openings(6, {}, 1);
  double lead = 0;
  for (int game = 0; game < 10; ++game) {
    lead += lead_in(forecast_game({Tuning(), hasty}, openings.for_pair(game), 500));
  }
  EXPECT_GT(lead, 3);
  EXPECT_EQ(lead_in(forecast_game({}, openings.for_pair(0), 500)), 0);
}

TEST(Results, FavourTheSoundSearchWhicheverIsNamedFirst) {
  const Openings openings(6, {}, 1);
  const auto lead_of = [&](const std::array<Tuning, 2>& tunings) {
    double lead = 0;
    for (int pair = 0; pair < 10; ++pair)
      lead += lead_by_results(tunings, openings.for_pair(pair), 500);
    return lead;
  };
  const double lead = lead_of({Tuning(), hasty});
  EXPECT_GT(lead, 1);
  EXPECT_EQ(lead_of({hasty, Tuning()}), -lead);
}

TEST(Tunables, EachIsInItsRangeAndChangesTheSearch) {
  const auto nodes_with = [](const Tuning& tuning) {
    const SearchRequest request{position_of(kiwipete), {}, {.depth = 10}};
    return Engine({.hash_megabytes = 1, .tuning = &tuning}).search(request).nodes;
  };
  const std::uint64_t usual = nodes_with({});
  for (const Tunable& tunable : tunables()) {
    Tuning tuning;
    int& number = tuning.*tunable.number;
    EXPECT_EQ(std::clamp(number, tunable.least, tunable.most), number) << tunable.name;
    const auto changes_at = [&](int value) {
      number = value;
      return nodes_with(tuning) != usual;
    };
    EXPECT_TRUE(changes_at(tunable.least) || changes_at(tunable.most)) << tunable.name;
  }
}

TEST(TuningFile, KeepsWhatIsLeftOutAndNamesWhatIsWrong) {
  const Tuning read = tuning_in("Parlour tuning 1\r\n\r\n futility_margin  99.6\r\n").rounded();
  EXPECT_EQ(read.futility_margin, 100);
  EXPECT_EQ(read.singular_depth, Tuning().singular_depth);
  for (const auto& [text, fault] : std::vector<std::pair<std::string, std::string>>{
           {"Parlour tuning 2\n", "does not begin with"},
           {"Parlour tuning 1\nluck 3", "line 2: the search has no number called \"luck\""},
           {"Parlour tuning 1\nsingular_depth", "not a name and a number"},
           {"Parlour tuning 1\npairs -1", "whole number"},
           {"Parlour tuning 1\nsingular_depth 0", "must be from 4 to 10"}}) {
    EXPECT_THAT([text = text] { return tuning_in(text); },
                ThrowsMessage<std::runtime_error>(HasSubstr(fault)));
  }
}

TEST(ChessTune, GoesOnFromItsFileWhichAMatchCanPlay) {
  const testing::ScratchFolder folder;
  const std::string file = folder.path() / "run.tuning";
  const auto run = [](const char* tool, const std::vector<std::string>& arguments) {
    return testing::run_program(testing::parlour_program().replace_filename(tool), arguments);
  };
  testing::write_file(file, "Parlour tuning 1\npairs 499\nreverse_futility_depth 3\n");
  EXPECT_THAT(run("chess-tune", {file, "--games", "501", "--nodes", "50"}).out,
              HasSubstr("int reverse_futility_depth = 3;\n"));
  EXPECT_EQ(load_tuning(file).pairs, 501);
  std::ignore = run("chess-tune", {file, "--games", "502", "--nodes", "50", "--results"});
  EXPECT_EQ(load_tuning(file).pairs, 502);
  const auto match = run("chess-match", {"engine,tuning=" + file, "random", "--games", "2",
                                         "--nodes", "500", "--hash", "1"});
  EXPECT_THAT(match.out, HasSubstr("+2 =0 -0")) << match.err;
}

}  // namespace
}  // namespace parlour::chess::match

#include "games/chess/openings/openings.hpp"

#include <gtest/gtest.h>

#include "base/strings.hpp"
#include "chess_review/asking.hpp"
#include "chess_review/public_openings.hpp"
#include "support/files.hpp"

namespace parlour::chess {
namespace {

Json opening_after(std::string_view moves) {
  return ask_service("opening", {{"moves", split_on_spaces(moves)}}).at("opening");
}

TEST(Openings, GoByTheLastNamedPosition) {
  EXPECT_EQ(opening_after("e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 h3 h6"),
            R"({"name": "Sicilian Defence: Najdorf Variation", "family": "Sicilian Defence",
                "eco": "B90", "plies": 10})"_json);
  EXPECT_EQ(opening_after(""), nullptr);
  const Json set_up{{"start", "rnbqkbnr/pppp1ppp/4p3/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq"}};
  EXPECT_EQ(ask_service("opening", set_up)["opening"]["name"], "French Defence");
  EXPECT_EQ(ask_service("opening", {{"moves", {"e4", "e4"}}})["error"]["index"], 1);
}

TEST(Openings, CountTranspositions) {
  EXPECT_EQ(opening_after("c4 e6 Nc3 Nf6 d4 Bb4")["name"], "Nimzo-Indian Defence");
  EXPECT_EQ(opening_after("d4 e6 e4 d5 e5")["name"], "French Defence: Advance Variation");
  EXPECT_EQ(opening_after("Nf3 d5 d4")["name"], "Queen's Pawn Game");
  // The last move is a double step in only one of the two orders.
  EXPECT_EQ(opening_after("c4 e6 d4 d5")["name"], "Queen's Gambit Declined");
}

TEST(Openings, AgreeInFamilyWithLichess) {
  const auto folder = testing::public_data("openings");
  if (!folder) GTEST_SKIP() << "Needs PARLOUR_TEST_DATA";
  const PublicOpenings list(*folder);
  int compared = 0;
  for (const auto& [hash, named] : list.named()) {
    const auto& [position, theirs] = named;
    const Opening* ours = opening_at(position);
    if (ours == nullptr) continue;
    ++compared;
    EXPECT_EQ(ours->family(), theirs.family()) << ours->eco << ' ' << ours->name;
  }
  EXPECT_GE(compared, 450);

  const auto games = pgn::read_games(testing::read_file(*testing::public_data("pgn/Carlsen.pgn")));
  const auto agreed = std::ranges::count_if(games, [&](const pgn::Entry& entry) {
    const std::vector<Move> moves = entry.game.main_line();
    const auto ours = opening_of(entry.game.start, moves);
    return ours && ours->opening->family() == list.of(entry.game.start, moves).family();
  });
  EXPECT_GE(agreed * 100, std::ssize(games) * 97);
}

}  // namespace
}  // namespace parlour::chess

#include "games/chess/openings/openings.hpp"

#include <gtest/gtest.h>

#include "base/split.hpp"
#include "base/strings.hpp"
#include "chess_review/asking.hpp"
#include "games/chess/pgn/reader.hpp"
#include "support/files.hpp"

namespace parlour::chess {
namespace {

Json opening_after(std::string_view moves) {
  return ask_service("opening", {{"moves", split_on_spaces(moves)}}).at("opening");
}

/// The public list is spelt the American way.
std::string family_as_listed(std::string_view family) {
  std::string listed;
  for (const std::string_view word : split_on_spaces(family)) {
    listed += word == "Defence" ? "Defense" : word == "Centre" ? "Center" : word;
    listed += ' ';
  }
  return std::string(trimmed(listed));
}

TEST(Openings, NameNoPositionTwice) {
  std::set<std::string_view> names;
  for (const Opening& opening : openings()) {
    EXPECT_EQ(opening_at(opening.position), &opening) << opening.name;
    names.insert(opening.name);
  }
  EXPECT_GE(names.size(), 150);
}

TEST(Openings, GoByTheLastNamedPosition) {
  EXPECT_EQ(opening_after("e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 h3 h6"),
            R"({"name": "Sicilian Defence: Najdorf Variation", "family": "Sicilian Defence",
                "plies": 10})"_json);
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
  if (!testing::public_data("openings")) GTEST_SKIP() << "Needs PARLOUR_TEST_DATA";
  std::set<const Opening*> compared;
  for (const char volume : std::string("abcde")) {
    const std::string rows =
        testing::read_file(*testing::public_data(std::string("openings/names_") + volume + ".tsv"));
    for (const std::string_view row : split_at('\n', trimmed(rows))) {
      const auto fields = split_at('\t', row);
      if (fields.at(0) == "eco") continue;
      const Opening* ours = opening_at(pgn::read_games(fields.at(2)).at(0).game.last_position());
      if (ours == nullptr) continue;
      compared.insert(ours);
      EXPECT_EQ(family_as_listed(ours->family()), fields[1].substr(0, fields[1].find(':'))) << row;
    }
  }
  EXPECT_GE(compared.size(), 150);
  std::cout << compared.size() << " of " << openings().size() << " positions are in both lists\n";
}

}  // namespace
}  // namespace parlour::chess

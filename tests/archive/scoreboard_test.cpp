#include "archive/archive_site.hpp"

namespace parlour::testing {
namespace {

class Scores : public ArchiveSite {
 protected:
  /// A line for each player who has any such game: the name, and then played, won and drawn.
  Texts rows(const std::string& against = "against_people", const Json& request = Json::object()) {
    Texts lines;
    const Json answer = ask("scoreboard", request);
    for (const Json& player : answer.at("players")) {
      const Json& tally = player.at(against);
      if (tally.at("played") == 0) continue;
      lines.push_back(player.at("name"));
      for (const char* count : {"played", "won", "drawn"})
        lines.back() += " " + tally[count].dump();
    }
    return lines;
  }
};

TEST_F(Scores, NamesAreOneWhateverTheirCaseAndTheMostWinsComeFirst) {
  chess({"ann  o'hara", "zoë"}, fools_mate);
  chess({"ANN O’HARA", "ZOË"}, {"e4"});
  act(0, "offer_draw");
  act(1, "accept");
  start(
      {{"game", "snakes"}, {"real_dice", true}, {"start", {{"squares", {0, 99, 0}}, {"turn", 1}}}},
      {"Ann O'Hara", "Zoë", "Ben"});
  go_on({"roll 1"});
  EXPECT_EQ(rows(), (Texts{"Zoë 3 2 1", "Ann O'Hara 3 0 1", "Ben 1 0 0"}));
  EXPECT_EQ(rows("against_people", {{"game", "chess"}, {"name", "ZOË"}}), Texts{"Zoë 2 1 1"});
  EXPECT_EQ(ask("scoreboard")["players"][0]["against_people"]["games"]["snakes"]["won"], 1);
}

TEST_F(Scores, PartnersBothWin) {
  start(Json::parse(R"({"game": "ludo", "rules": {"teams": true}, "real_dice": true, "start": {
      "pieces": {"red": [56, 56, 56, 55], "green": [-1, -1, -1, -1], "yellow": [56, 56, 56, 56],
                 "blue": [-1, -1, -1, -1]}, "turn": "red"}})"),
        {"Ann", "Ben", "Cat", "Dan"});
  go_on({"roll 1", "55+1"});
  EXPECT_EQ(rows(), (Texts{"Ann 1 1 0", "Cat 1 1 0", "Ben 1 0 0", "Dan 1 0 0"}));
}

TEST_F(Scores, TheComputerIsKeptApartAndHollowGamesDoNotCount) {
  chess({"Ann", "computer"}, {"resign"});
  chess({"Ann", "ann"}, fools_mate);
  chess({"Ann", "Ben"}, {"e4"});
  chess({"Ann", "Ben"}, {"e4"});
  ASSERT_EQ(post(path + "/actions", {{"action", "end"}}, table.at("host_token")).status, 200);
  chess({"", "Cat"}, fools_mate);
  EXPECT_EQ(rows(), Texts{"Cat 1 1 0"});
  EXPECT_EQ(rows("against_computer"), Texts{"Ann 1 0 0"});
}

TEST_F(Scores, ImportedGamesCountOnlyAmongThoseWhoPlayHere) {
  const std::string id = chess({"Ann", "Ben"}, fools_mate);
  bring(
      "[White \"ANN\"]\n[Black \"Ben\"]\n\n1. e4 1-0\n\n"
      "[White \"Morphy\"]\n[Black \"Ann\"]\n\n1. e4 1-0\n");
  EXPECT_EQ(rows(), (Texts{"Ann 2 1 0", "Ben 2 1 0"}));
  EXPECT_EQ(ask("scoreboard").at("left_out"), 1);
  EXPECT_EQ(rows("against_people", {{"all_imported", true}}),
            (Texts{"Morphy 1 1 0", "Ben 2 1 0", "Ann 3 1 0"}));
  taken_away(id);
  EXPECT_EQ(rows(), Texts{});
}

}  // namespace
}  // namespace parlour::testing

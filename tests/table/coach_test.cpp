#include "table/sitting.hpp"
#include "table/verify.hpp"

namespace parlour::testing {
namespace {

TEST(Coach, NeedsBothToComeAndOnlyOneToGo) {
  Sitting game(R"({"game": "chess", "seats": "hh"})");
  EXPECT_EQ(game.ask(0, "take_hint"), "table.coach_off");
  EXPECT_EQ(game.ask(0, "offer_coach"), "ok");
  EXPECT_TRUE(game.shows(R"({"coach": false, "offer": {"what": "coach", "waiting": [1]}})"));
  EXPECT_EQ(game.ask(0, "accept"), "table.no_offer");
  EXPECT_EQ(game.ask(1, "accept"), "ok");
  EXPECT_TRUE(game.shows(R"({"coach": true, "offer": null})"));
  EXPECT_EQ(game.ask(1, "offer_coach"), "table.coach_on");
  EXPECT_EQ(game.ask(0, "take_hint"), "ok");

  EXPECT_EQ(game.ask(1, "dismiss_coach"), "ok");
  EXPECT_TRUE(game.shows(R"({"coach": false})"));
  EXPECT_EQ(game.ask(1, "dismiss_coach"), "table.coach_off");
  EXPECT_TRUE(verify(all_games(), game.record()));
}

TEST(Coach, IsNotGivenByADeclineOrByPlayingOn) {
  Sitting game(R"({"game": "chess", "seats": "hh"})");
  game.ask(1, "offer_coach");
  game.ask(0, "decline");
  game.ask(1, "offer_coach");
  game.play({"e4"});
  EXPECT_TRUE(game.shows(R"({"coach": false, "offer": null})"));
}

TEST(Coach, IsAcceptedByTheComputerAndKeptInARematch) {
  Sitting game(R"({"game": "chess", "seats": "hc"})");
  game.ask(0, "offer_coach");
  EXPECT_TRUE(game.shows(R"({"coach": true})"));
  game.ask(0, "resign");
  game.ask(0, "offer_rematch");
  EXPECT_TRUE(game.table.rematch().state().coached);
}

TEST(Coach, ComesWithTheTableButAGuestIsAsked) {
  EXPECT_TRUE(Sitting(R"({"game": "chess", "seats": "ch", "coach": true})")
                  .shows(R"({"coach": true, "offer": null})"));
  Sitting game(R"({"game": "chess", "seats": "ho", "coach": true})");
  ASSERT_TRUE(game.table.seat_guest({.name = "Ben"}, "guest", game.now));
  game.play({"e4"});
  EXPECT_TRUE(game.shows(R"({"coach": false, "offer": {"what": "coach", "waiting": [1]}})"));
  game.ask(1, "accept");
  EXPECT_TRUE(game.shows(R"({"coach": true})"));
}

TEST(Coach, IsRefusedInAGameThatHasNone) {
  Sitting game(R"({"game": "ludo", "seats": "hh", "starter": 0})");
  EXPECT_EQ(game.ask(0, "offer_coach"), "table.no_coach");
  const Json request =
      R"({"game": "ludo", "seats": [{"kind": "human"}, {"kind": "human"}], "coach": true})"_json;
  EXPECT_EQ(read_opening(all_games(), request, 7).error().reason.key, "table.no_coach");
}

}  // namespace
}  // namespace parlour::testing

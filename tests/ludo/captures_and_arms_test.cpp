// A capture before going home, partners' rolls, and boards of five and six arms.
#include "games/ludo/adapter/ludo_game.hpp"
#include "ludo/scene.hpp"

namespace parlour::ludo {
namespace {

Json going_round(Json more = Json::object()) {
  more["capture_to_go_home"] = "go-round";
  return more;
}

Json waiting(Json more = Json::object()) {
  more["capture_to_go_home"] = "wait";
  return more;
}

const Json& helping() {
  static const Json rules = {{"teams", true}, {"partner_rolls", true}, {"board", "plain"}};
  return rules;
}

TEST(LudoGoingRound, ThePathGoesBehindTheStartAndAStarBeyondItJumps) {
  const Scene rolled = Scene("red 49, yellow", going_round(with("dice", 2))).after("roll 3 5");
  const Scene moved = rolled.after("49+8");
  EXPECT_EQ(moved.effects()[0]["path"], Json({50, -2, 0, 1, 2, 3, 4, 5}));
  EXPECT_EQ(moved.out("red"), Out{11});
}

TEST(LudoGoingRound, LandingOnTheStartIsNotEntering) {
  const Scene scene = Scene("red 50, yellow 26", going_round()).after("roll 2, 50+2");
  EXPECT_EQ(scene.effect_types(), (Actions{"stepped", "shared"}));
  EXPECT_EQ(scene.out("yellow"), Out{26});
}

TEST(LudoGoingRound, ABlockBehindTheStartBarsOnlyThoseWhoGoRound) {
  const Scene kept_out = Scene("red 48, yellow 25 25", going_round()).after("roll 4");
  EXPECT_EQ(kept_out.why_lost(),
            "Red cannot move: Yellow's block is in the way, three squares ahead.");
  EXPECT_EQ(Scene("red 48 56, yellow 25 25", going_round()).after("roll 4").legal(),
            Actions{"48+4"});
  EXPECT_EQ(Scene("yellow 23, red -2 -2", going_round()).after("roll 4").next(), "red to roll");
}

TEST(LudoGoingRound, TheLastStarDoesNothingForTheMoveThatMakesTheCapture) {
  const Json rules = going_round(with("last_star", "finish"));
  const Scene scene = Scene("red 47, yellow 24", rules).after("roll 3, 47+3");
  EXPECT_EQ(scene.out("red"), Out{50});
  EXPECT_EQ(scene.effect_types(), (Actions{"stepped", "captured", "gate_opened"}));
}

TEST(LudoGoingRound, ACaptureWithOneDieLetsTheOtherGoHome) {
  const Scene scene = Scene("red 1 49, yellow 29", going_round(with("dice", 2))).after("roll 2 4");
  EXPECT_EQ(scene.after("1+2, 49+4").out("red"), (Out{3, 53}));
  EXPECT_EQ(scene.after("49+4, 1+2").out("red"), (Out{1, 3}));
}

TEST(LudoGoingRound, ThePositionListsWhoHasCapturedAndWhoIsKeptOut) {
  const Scene before("red 1, green 42, yellow, blue", going_round(with("teams", true)));
  EXPECT_EQ(before.reply()["position"]["captured"], Json::array());
  const Scene after = before.after("roll 2, 1+2");
  EXPECT_EQ(after.effects().back()["colours"], Json({"red", "yellow"}));
  EXPECT_EQ(after.reply()["position"]["captured"], Json::array({"red"}));
  EXPECT_EQ(after.reply()["position"]["kept_out"], Json::array({"green", "blue"}));
  EXPECT_FALSE(Scene("red, green").reply()["position"].contains("captured"));
}

TEST(LudoWaiting, AMovePastTheLastSquareIsRefusedWithItsReason) {
  EXPECT_EQ(Scene("red 49, yellow", waiting()).after("roll 2").why_lost(),
            "Red cannot move: the home column stays shut until Red has captured.");
  EXPECT_EQ(Scene("red 1 49, yellow", waiting()).after("roll 2").refusal_of("49+2"),
            "Your home column stays shut until you have captured a piece.");
}

TEST(LudoWaiting, TheFourthPieceToArriveOpensTheGate) {
  const Scene scene = Scene("red 49 50 50 50, yellow 23", waiting()).after("roll 1, 49+1");
  EXPECT_EQ(scene.effect_types().back(), "gate_opened");
  EXPECT_EQ(scene.after("roll 2").next(), "red to roll")
      << "They are a block, now that they can go.";
}

TEST(LudoWaiting, WaitingPiecesAreSafeAsAPairButStopNoJump) {
  const Scene scene = Scene("yellow 17, red 50 50", waiting()).after("roll 1, 17+1");
  EXPECT_EQ(scene.effect_types(), (Actions{"stepped", "jumped", "shared"}));
}

TEST(LudoPartnerRolls, APlayerWhoIsDoneHelpsFromTheirNextTurn) {
  const Scene done =
      Scene("red 50 56 56 56, green, yellow 7, blue", helping()).after("roll 6, 50+6");
  EXPECT_EQ(done.next(), "green to roll");
  const Scene again = done.after("roll 1, roll 1, 7+1, roll 1, roll 3");
  EXPECT_EQ(again.next(), "red to move");
  EXPECT_EQ(again.reply()["position"]["moving"], "yellow");
  EXPECT_EQ(again.after("8+3").effects()[0]["colour"], "yellow");
}

TEST(LudoPartnerRolls, TheHelperGetsThePartnersTries) {
  Json rules = helping();
  rules["entry_tries"] = 3;
  EXPECT_EQ(Scene("red 56 56 56 56, green, yellow, blue", rules).after("roll 1, roll 1").next(),
            "red to roll");
  EXPECT_EQ(Scene("red 56 56 56 56, green, yellow 3, blue", rules).after("roll 1, 3+1").next(),
            "green to roll");
}

TEST(LudoPartnerRolls, TheHelperCannotRetireAndLeavesWithThePartner) {
  Json rules = helping();
  rules["arms"] = 6;
  const Scene scene =
      Scene("red 82 82 82 82, green, yellow, blue 3, purple, orange", rules).after("roll 2");
  EXPECT_THAT(scene.refusal_of("resign red"), ::testing::HasSubstr("rolls for a partner"));
  const Scene left = scene.after("resign blue");
  EXPECT_EQ(left.next(), "green to roll");
  EXPECT_EQ(left.after("roll 1, roll 1, roll 1, roll 1").next(), "green to roll");
  EXPECT_EQ(left.after("resign green, resign purple").reply()["result"]["winners"],
            Json::array({"yellow", "orange"}));
}

TEST(LudoArms, EveryColourPlaysUnlessThereAreFewerSeatsWhichAreSpreadOut) {
  const auto sides = [](int arms, std::optional<int> seats) {
    return Json(
        game_kind().open({.rules = with("arms", arms), .seats = seats}).value()->setup().sides);
  };
  EXPECT_EQ(sides(5, {}), (Actions{"red", "green", "yellow", "blue", "purple"}));
  EXPECT_EQ(sides(6, 2), (Actions{"red", "blue"}));
  EXPECT_EQ(sides(6, 3), (Actions{"red", "yellow", "purple"}));
}

}  // namespace
}  // namespace parlour::ludo

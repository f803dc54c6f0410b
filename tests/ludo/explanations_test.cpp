// Refusals, effects and retiring.
#include "ludo/scene.hpp"

namespace parlour::ludo {
namespace {

TEST(LudoRefusals, AnIllegalMoveNamesItsCause) {
  const Scene scene = Scene("red 1 1 53 56, green 43 43").after("roll 4");
  EXPECT_EQ(scene.refusal_of("1+4"), "Green's block is in the way, three squares ahead.");
  EXPECT_EQ(scene.refusal_of("53+4"),
            "That is too far: home is only three squares away, and the roll must be exact.");
  EXPECT_EQ(scene.refusal_of("56+4"), "That piece is already home.");
  EXPECT_EQ(scene.refusal_of("7+4"), "Red has no piece on 7.");
  EXPECT_EQ(scene.refusal_of("base+4"), "Red has no piece in base.");
  EXPECT_EQ(scene.refusal_of("1+3"), "You have a four to play, not 3.");
  EXPECT_EQ(scene.refusal_of("53+4 pair"),
            "Only a block moves together: two pieces of your colour on one track square.");
}

TEST(LudoRefusals, EnteringAndPairsNameTheirs) {
  EXPECT_EQ(Scene("red 1 1, yellow 26 26").after("roll 6").refusal_of("base+6"),
            "Yellow's block is on your start square, so nothing can come out.");
  const Scene scene = Scene("red 1 1, yellow").after("roll 3");
  EXPECT_EQ(scene.refusal_of("base+3"), "It takes a six to bring a piece out of base.");
  EXPECT_EQ(scene.refusal_of("1+3 pair"), "A block moves together only on an even roll.");
  EXPECT_EQ(Scene("red 1 1, yellow", with("blocks", false)).after("roll 2").refusal_of("1+2 pair"),
            "There are no blocks in these rules, so pieces cannot move together.");
}

TEST(LudoRefusals, TwoDiceAndBouncesNameTheirs) {
  const Scene scene =
      Scene("red 1 1 55 55, yellow", {{"dice", 2}, {"finish", "bounce"}}).after("roll 3 5");
  EXPECT_EQ(scene.refusal_of("1+8 pair"),
            "A block moves together on one even die, never on the total.");
  EXPECT_EQ(scene.refusal_of("1+0"), "You have a three and a five to play, or their total, not 0.");
  EXPECT_EQ(scene.refusal_of("55+8"), "That piece would bounce right out of the home column.");
  EXPECT_EQ(scene.refusal_of("55+3"), "The bounce would pass your own piece in the home column.");
}

TEST(LudoRefusals, TheColumnNamesItsPiece) {
  EXPECT_EQ(Scene("red 49 52, yellow").after("roll 4").refusal_of("49+4"),
            "Your own piece is in the way, three squares ahead, and may not be passed in the home "
            "column.");
}

TEST(LudoRefusals, TextThatIsNoMoveShowsHowOneIsWritten) {
  const Scene scene = Scene("red 1 1, yellow").after("roll 2");
  for (const char* text : {"e4", "1+", "+2", "83+2", "1+65538", "1+2 pairs", "pair", ""}) {
    EXPECT_THAT(scene.refusal_of(text), ::testing::HasSubstr("is not a Ludo move")) << text;
  }
  EXPECT_EQ(scene.after("1 + 2  PAIR").out("red"), (Out{2, 2}));
}

TEST(LudoEffects, AMoveTellsItsPathAndAllThatCameOfIt) {
  EXPECT_EQ(
      Scene("red 3, yellow 37", with("bonus_on_capture", true)).after("roll 2, 3+2").effects(), R"([
    {"type": "stepped", "colour": "red", "from": 3, "path": [4, 5], "pieces": 1},
    {"type": "jumped", "colour": "red", "from": 5, "to": 11, "pieces": 1},
    {"type": "captured", "colour": "red", "other": "yellow", "at": 37, "count": 1},
    {"type": "rolls_again", "colour": "red", "because": "capture"}])"_json);
}

TEST(LudoEffects, ABounceWalksThereAndBack) {
  EXPECT_EQ(
      Scene("red 54, yellow", with("finish", "bounce")).after("roll 5, 54+5").effects()[0]["path"],
      (Out{55, 56, 55, 54, 53}));
}

TEST(LudoEffects, ALostRollTellsWhatHoldsEachPiece) {
  const Scene scene = Scene("red 1 55, yellow 30 30").after("roll 4");
  EXPECT_EQ(scene.effects()[1]["stuck"],
            R"([{"from": -1}, {"from": 1, "at": 4}, {"from": 55, "at": 56}])"_json);
}

TEST(LudoEffects, AnotherTryTellsHowManyAreLeft) {
  EXPECT_EQ(Scene("red, yellow", with("entry_tries", 3)).after("roll 2").effects()[2],
            R"({"type": "rolls_again", "colour": "red", "because": "try", "tries": 2})"_json);
}

TEST(LudoEffects, TheViewShowsWhereEachMoveEndsAndWhichPiecesAreStuck) {
  const Json reply = Scene("red 3 55, yellow").after("roll 2").reply();
  ASSERT_EQ(reply["moves"].size(), 1U);
  EXPECT_EQ(reply["moves"][0]["path"], (Out{4, 5}));
  EXPECT_EQ(reply["moves"][0]["to"], 11);
  EXPECT_EQ(reply["stuck"], R"([{"from": -1, "action": "base+2"},
    {"from": 55, "action": "55+2", "at": 56}])"_json);
}

TEST(LudoRetiring, ThePiecesLeaveAndTheOthersPlayOn) {
  const Scene scene = Scene("red 3 56, green, blue").after("roll 2, resign red");
  EXPECT_EQ(scene.out("red"), Out{});
  EXPECT_EQ(scene.next(), "green to roll");
  EXPECT_EQ(scene.refusal_of("resign red"), "Red is no longer playing.");
  EXPECT_EQ(scene.after("roll 1, roll 1").next(), "green to roll");
}

TEST(LudoRetiring, ABlockThatLeavesInTheMiddleOfATurnBarsNoMore) {
  EXPECT_EQ(Scene("red 1 20, yellow 30 30, blue").after("roll 4, resign yellow").legal(),
            (Actions{"1+4", "20+4"}));
}

TEST(LudoRetiring, TheLastOneLeftWins) {
  const Scene scene = Scene("red, green, blue").after("resign green, resign red");
  EXPECT_EQ(scene.reply()["result"]["winners"], Actions{"blue"});
  EXPECT_EQ(scene.reply()["result"]["reason"], "resignation");
}

TEST(LudoRetiring, ThoseWhoRetireArePlacedLastAndTheFirstToGoLowest) {
  const Scene scene = Scene("red 55 56 56 56, green, yellow, blue", with("play_on", true))
                          .after("roll 1, 55+1, resign yellow, resign green");
  EXPECT_EQ(scene.reply()["result"]["winners"], Actions{"red"});
  EXPECT_EQ(scene.reply()["result"]["places"], (Actions{"red", "blue", "green", "yellow"}));
  EXPECT_EQ(scene.reply()["result"]["reason"], "finished");
}

TEST(LudoRetiring, APartnerPlaysOnAlone) {
  const Scene scene = Scene("red 55 56 56 56, green, yellow, blue", with("teams", true))
                          .after("resign yellow, roll 1, 55+1");
  EXPECT_EQ(scene.reply()["result"]["winners"], Actions{"red"});
  EXPECT_EQ(scene.reply()["result"]["reason"], "finished");
}

TEST(LudoRetiring, ATeamWhoseLastPlayerInPlayRetiresHasLost) {
  const Scene scene =
      Scene("yellow, green, red 56 56 56 56, blue", with("teams", true)).after("resign yellow");
  EXPECT_EQ(scene.reply()["result"]["winners"], (Actions{"green", "blue"}));
  EXPECT_EQ(scene.reply()["result"]["reason"], "resignation");
}

}  // namespace
}  // namespace parlour::ludo

// The house rules, a sentence at a time.
#include "ludo/scene.hpp"

namespace parlour::ludo {
namespace {

const Json safe_squares = with("board", "safe-squares");
const Json plain_board = with("board", "plain");
const Json no_blocks = with("blocks", false);
const Json sent_home_by_pairs = {{"on_protected", "sent-home"}, {"blocks", false}};
const Json bounce = with("finish", "bounce");
const Json last_star_home = with("last_star", "finish");
const Json three_tries = with("entry_tries", 3);
const Json in_teams = with("teams", true);
const Json two_dice = with("dice", 2);

TEST(LudoHouseRules, SafeSquaresProtectAndThereAreNoStars) {
  EXPECT_EQ(Scene("red 6, yellow 34", safe_squares).after("roll 2, 6+2").out("yellow"), Out{34});
  EXPECT_EQ(Scene("red 3, yellow", safe_squares).after("roll 2, 3+2").out("red"), Out{5});
}

TEST(LudoHouseRules, APlainBoardHasNoGlobesAndNoStars) {
  EXPECT_EQ(Scene("red 6, yellow 34", plain_board).after("roll 2, 6+2").out("yellow"), Out{});
  EXPECT_EQ(Scene("red 3, yellow", plain_board).after("roll 2, 3+2").out("red"), Out{5});
}

TEST(LudoHouseRules, OnOtherBoardsEnteringHasNoException) {
  EXPECT_EQ(Scene("red, yellow 26", safe_squares).after("roll 6, base+6").out("yellow"), Out{26});
  EXPECT_EQ(Scene("red, yellow 26", plain_board).after("roll 6, base+6").out("yellow"), Out{});
  EXPECT_EQ(Scene("red, yellow 26 26", {{"board", "plain"}, {"blocks", false}})
                .after("roll 6, base+6")
                .out("yellow"),
            (Out{26, 26}));
}

TEST(LudoHouseRules, AOneMayEnterAndEarnsNoFurtherRoll) {
  const Scene scene = Scene("red, yellow", with("enter_on", "one-or-six")).after("roll 1, base+1");
  EXPECT_EQ(scene.out("red"), Out{0});
  EXPECT_EQ(scene.next(), "yellow to roll");
}

TEST(LudoHouseRules, WithoutBlocksPairsBarNothingAndCannotMoveTogether) {
  EXPECT_EQ(Scene("red 1 1, yellow 30 30", no_blocks).after("roll 4").legal(), Actions{"1+4"});
}

TEST(LudoHouseRules, WithoutBlocksPairsAreStillProtected) {
  EXPECT_EQ(Scene("red 1, yellow 30 30", no_blocks).after("roll 3, 1+3").out("yellow"),
            (Out{30, 30}));
}

TEST(LudoHouseRules, WhereOnlyGlobesProtectALandingCapturesAWholePair) {
  const Json rules = {{"blocks", false}, {"pairs_protected", false}};
  EXPECT_EQ(Scene("red 1, yellow 30 30", rules).after("roll 3, 1+3").out("yellow"), Out{});
  EXPECT_EQ(Scene("red 6, yellow 34 34", rules).after("roll 2, 6+2").out("yellow"), (Out{34, 34}));
}

TEST(LudoHouseRules, AMoverThatLandsOnAProtectedPieceIsSentHomeAndCapturesNothingThere) {
  const Scene scene =
      Scene("red 1, yellow 30 30, green 43", sent_home_by_pairs).after("roll 3, 1+3");
  EXPECT_EQ(scene.out("red"), Out{});
  EXPECT_EQ(scene.out("green"), Out{43});
}

TEST(LudoHouseRules, AMoverIsSentHomeFromEitherEndOfAStarJump) {
  EXPECT_EQ(Scene("red 3, yellow 31 31", sent_home_by_pairs).after("roll 2, 3+2").effect_types(),
            (Actions{"stepped", "sent_home"}));
  EXPECT_EQ(Scene("red 3, yellow 37 37", sent_home_by_pairs).after("roll 2, 3+2").effect_types(),
            (Actions{"stepped", "jumped", "sent_home"}));
}

TEST(LudoHouseRules, ACaptureOnTheFirstStarStandsWithItsBonus) {
  Json rules = sent_home_by_pairs;
  rules["bonus_on_capture"] = true;
  const Scene scene = Scene("red 3, yellow 31 37 37", rules).after("roll 2, 3+2");
  EXPECT_EQ(scene.out("red"), Out{});
  EXPECT_EQ(scene.out("yellow"), (Out{37, 37}));
  EXPECT_EQ(scene.next(), "red to roll");
}

TEST(LudoHouseRules, BothPiecesOfAMovingBlockAreSentHome) {
  EXPECT_EQ(Scene("red 6 6, yellow 34", with("on_protected", "sent-home"))
                .after("roll 4, 6+4 pair")
                .out("red"),
            Out{});
}

TEST(LudoHouseRules, APieceThatIsEnteringIsNeverSentHome) {
  const Scene scene =
      Scene("red, yellow 26", {{"on_protected", "sent-home"}, {"board", "safe-squares"}})
          .after("roll 6, base+6");
  EXPECT_EQ(scene.out("red"), Out{0});
  EXPECT_EQ(scene.out("yellow"), Out{26});
}

TEST(LudoHouseRules, ABounceWalksHomeAndBackByWhatIsLeft) {
  const Scene scene = Scene("red 54, yellow", bounce).after("roll 5, 54+5");
  EXPECT_EQ(scene.out("red"), Out{53});
  EXPECT_EQ(scene.effect_types(), (Actions{"stepped", "bounced"}));
}

TEST(LudoHouseRules, ABounceMayEndWhereItBegan) {
  EXPECT_EQ(Scene("red 54, yellow", bounce).after("roll 4, 54+4").out("red"), Out{54});
}

TEST(LudoHouseRules, ABouncePassesOverSquaresInBothDirections) {
  EXPECT_EQ(Scene("red 53 55, yellow", bounce).after("roll 4").legal(), Actions{"55+4"});
  EXPECT_EQ(Scene("red 53 55, yellow", bounce).after("roll 5").next(), "yellow to roll");
}

TEST(LudoHouseRules, ABouncingPieceDoesNotBarItselfButAnotherLeftOnItsSquareDoes) {
  EXPECT_EQ(Scene("red 55, yellow", bounce).after("roll 3").legal(), Actions{"55+3"});
  EXPECT_EQ(Scene("red 55 55, yellow", bounce).after("roll 3").next(), "yellow to roll");
}

TEST(LudoHouseRules, ABounceThatWouldLeaveTheColumnIsNotLegal) {
  EXPECT_EQ(Scene("red 55, yellow", {{"finish", "bounce"}, {"dice", 2}}).after("roll 3 4").legal(),
            (Actions{"55+3", "55+4"}));
}

TEST(LudoHouseRules, WithColumnJumpingOwnPiecesBarNothing) {
  EXPECT_EQ(Scene("red 49 52, yellow", with("column_jumping", true)).after("roll 5").legal(),
            Actions{"49+5"});
}

TEST(LudoHouseRules, ACountThatEndsOnTheLastStarMayFinishAfterCapturingThere) {
  const Scene scene = Scene("red 48, yellow 24", last_star_home).after("roll 2, 48+2");
  EXPECT_EQ(scene.out("red"), Out{56});
  EXPECT_EQ(scene.out("yellow"), Out{});
}

TEST(LudoHouseRules, AJumpThatEndsOnTheLastStarGoesNoFurther) {
  EXPECT_EQ(Scene("red 42, yellow", last_star_home).after("roll 2, 42+2").out("red"), Out{50});
}

TEST(LudoHouseRules, TheLastStarFinishesOnlyOnABoardWithStars) {
  EXPECT_EQ(Scene("red 48, yellow", {{"last_star", "finish"}, {"board", "safe-squares"}})
                .after("roll 2, 48+2")
                .out("red"),
            Out{50});
}

TEST(LudoHouseRules, SixesMayBeUnlimited) {
  EXPECT_EQ(Scene("red 55 56 56 56, yellow", with("three_sixes", false))
                .after("roll 6, roll 6, roll 6, roll 6")
                .next(),
            "red to roll");
}

TEST(LudoHouseRules, WithEveryPieceInBaseOrFinishedAPlayerHasThreeTries) {
  EXPECT_EQ(Scene("red 56, yellow", three_tries).after("roll 1, roll 2").next(), "red to roll");
  EXPECT_EQ(Scene("red 56, yellow", three_tries).after("roll 1, roll 2, roll 3").next(),
            "yellow to roll");
  EXPECT_EQ(Scene("red 55, yellow", three_tries).after("roll 2").next(), "yellow to roll");
}

TEST(LudoHouseRules, EveryRollUsesATryAndASixThatCannotEnterStillEarnsItsRoll) {
  const Scene barred("red, yellow 26 26", three_tries);
  EXPECT_EQ(barred.after("roll 6, roll 1, roll 1").next(), "yellow to roll");
  EXPECT_EQ(barred.after("roll 1, roll 1, roll 6").next(), "red to roll");
  EXPECT_EQ(barred.after("roll 1, roll 1, roll 6, roll 1").next(), "yellow to roll");
}

TEST(LudoHouseRules, OnceAPieceHasEnteredNoTryIsLeft) {
  EXPECT_EQ(Scene("red, yellow", {{"entry_tries", 3}, {"enter_on", "one-or-six"}})
                .after("roll 1, base+1")
                .next(),
            "yellow to roll");
}

TEST(LudoHouseRules, ACaptureMayEarnAnotherRoll) {
  EXPECT_EQ(Scene("red 1, yellow 30", with("bonus_on_capture", true)).after("roll 3, 1+3").next(),
            "red to roll");
}

TEST(LudoHouseRules, FinishingAPieceMayEarnAnotherRoll) {
  EXPECT_EQ(Scene("red 54, yellow", with("bonus_on_finish", true)).after("roll 2, 54+2").next(),
            "red to roll");
}

TEST(LudoHouseRules, OneRollEarnsOneFurtherRollHoweverManyReasonsThereAre) {
  EXPECT_EQ(Scene("red 1, yellow 33", with("bonus_on_capture", true))
                .after("roll 6, 1+6, roll 2, 7+2")
                .next(),
            "yellow to roll");
}

TEST(LudoHouseRules, ARollThatIsNotASixResetsTheCountOfSixes) {
  EXPECT_EQ(Scene("red 1, yellow 41", with("bonus_on_capture", true))
                .after("roll 6, 1+6, roll 6, 7+6, roll 2, 13+2, roll 6")
                .next(),
            "red to move");
}

TEST(LudoHouseRules, FewerPiecesMayWinAndTheOthersGoBackToBase) {
  const Scene scene = Scene("red 10 55 56, yellow", with("pieces_to_win", 2)).after("roll 1, 55+1");
  EXPECT_EQ(scene.out("red"), (Out{56, 56}));
  EXPECT_EQ(scene.reply()["result"]["winners"], Actions{"red"});
}

TEST(LudoHouseRules, ABlockThatFinishesMayBringMorePiecesThanAreNeeded) {
  EXPECT_EQ(Scene("red 49 49, yellow", {{"pieces_to_win", 1}, {"last_star", "finish"}})
                .after("roll 2, 49+2 pair")
                .reply()["result"]["winners"],
            Actions{"red"});
}

TEST(LudoHouseRules, TheOthersMayPlayOnForPlacesAndTheOneLeftComesLast) {
  const Scene first = Scene("yellow 55 56 56 56, red 54 56 56 56, green", with("play_on", true))
                          .after("roll 1, 55+1");
  EXPECT_EQ(first.next(), "red to roll");
  EXPECT_EQ(first.out("yellow"), (Out{56, 56, 56, 56}));
  const Scene scene = first.after("roll 2, 54+2");
  EXPECT_EQ(scene.reply()["result"]["winners"], Actions{"yellow"});
  EXPECT_EQ(scene.reply()["result"]["places"], (Actions{"yellow", "red", "green"}));
}

TEST(LudoHouseRules, APlayerWhoIsDoneRollsNoMoreEvenAfterASixAndIsSkipped) {
  const Scene done =
      Scene("red 50 56 56 56, green, blue", with("play_on", true)).after("roll 6, 50+6");
  EXPECT_EQ(done.next(), "green to roll");
  EXPECT_EQ(done.out("red"), (Out{56, 56, 56, 56}));
  EXPECT_EQ(done.after("roll 1, roll 1").next(), "green to roll");
}

TEST(LudoTeams, PartnersNeitherCaptureNorBarEachOther) {
  EXPECT_EQ(Scene("red 1, green, yellow 30, blue", in_teams).after("roll 3, 1+3").out("yellow"),
            Out{30});
  EXPECT_EQ(Scene("red 1, green, yellow 30 30, blue", in_teams).after("roll 4").legal(),
            Actions{"1+4"});
}

TEST(LudoTeams, ABlockOrAProtectedPairIsStillOfOneColour) {
  EXPECT_EQ(Scene("green 1, red 16, yellow 42, blue", in_teams).after("roll 3").legal(),
            Actions{"1+3"});
  const Scene scene = Scene("green 1, red 16, yellow 42, blue", in_teams).after("roll 2, 1+2");
  EXPECT_EQ(scene.out("red"), Out{});
  EXPECT_EQ(scene.out("yellow"), Out{});
}

TEST(LudoTeams, TheFirstTeamWithBothPlayersDoneWinsAndPlayOnHasNoEffect) {
  const Json rules = {{"teams", true}, {"play_on", true}, {"pieces_to_win", 1}};
  const Scene two_done =
      Scene("yellow 55, blue 55, red 55, green", rules).after("roll 1, 55+1, roll 1, 55+1");
  EXPECT_EQ(two_done.next(), "red to roll");
  EXPECT_EQ(two_done.out("yellow"), Out{56});
  const Scene scene = two_done.after("roll 1, 55+1");
  EXPECT_EQ(scene.reply()["result"]["winners"], (Actions{"red", "yellow"}));
  EXPECT_EQ(scene.reply()["result"]["places"], (Actions{"yellow", "blue", "red"}));
}

TEST(LudoTwoDice, TheDiceArePlayedOneAtATimeInEitherOrderOnAnyPieces) {
  EXPECT_EQ(Scene("red 1 30, yellow", two_dice).after("roll 2 3, 30+3, 1+2").out("red"),
            (Out{3, 33}));
  EXPECT_EQ(Scene("red 1 30, yellow", two_dice).after("roll 2 3, 1+2, 3+3").out("red"),
            (Out{6, 30}));
}

TEST(LudoTwoDice, EachDieIsAWholeMoveWithItsOwnLanding) {
  const Scene scene = Scene("red 1, yellow 29", two_dice).after("roll 2 4, 1+2");
  EXPECT_EQ(scene.out("yellow"), Out{});
  EXPECT_EQ(scene.legal(), Actions{"3+4"});
}

TEST(LudoTwoDice, TheTotalIsASingleMoveThatLandsOnlyAtItsEnd) {
  const Scene scene = Scene("red 1, yellow 29", two_dice).after("roll 2 4, 1+6");
  EXPECT_EQ(scene.out("red"), Out{7});
  EXPECT_EQ(scene.out("yellow"), Out{29});
  EXPECT_EQ(scene.next(), "yellow to roll");
}

TEST(LudoTwoDice, TheTotalIsPlayedOnlyWhileBothDiceAreUnplayed) {
  EXPECT_EQ(Scene("red 1 30, yellow", two_dice).after("roll 2 4, 1+2").legal(),
            (Actions{"3+4", "30+4"}));
}

TEST(LudoTwoDice, APieceEntersOnOneDieNeverOnTheTotal) {
  EXPECT_EQ(Scene("red 1, yellow", two_dice).after("roll 2 4").refusal_of("base+6"),
            "A piece comes out on one die, never on the total.");
}

TEST(LudoTwoDice, ABlockMovesOnOneEvenDieNeverOnTheTotal) {
  EXPECT_EQ(Scene("red 1 1, yellow", two_dice).after("roll 1 3").legal(),
            (Actions{"1+1", "1+3", "1+4"}));
  EXPECT_EQ(Scene("red 1 1, yellow", two_dice).after("roll 2 3").legal(),
            (Actions{"1+2", "1+2 pair", "1+3", "1+5"}));
}

TEST(LudoTwoDice, AMoveMayLeaveTheOtherDieUnplayable) {
  const Scene scene = Scene("red 52, yellow", two_dice).after("roll 3 2, 52+3");
  EXPECT_EQ(scene.next(), "yellow to roll");
  EXPECT_EQ(scene.effect_types(), (Actions{"stepped", "lost_die"}));
}

TEST(LudoTwoDice, ASixMeansADoubleSix) {
  EXPECT_EQ(Scene("red 1, yellow", two_dice).after("roll 6 2, 1+8").next(), "yellow to roll");
  EXPECT_EQ(Scene("red 1, yellow", two_dice).after("roll 6 6, 1+12").next(), "red to roll");
  EXPECT_EQ(Scene("red 55 56 56 56, yellow", two_dice)
                .after("roll 6 6, roll 6 6, roll 6 6")
                .effect_types(),
            (Actions{"rolled", "third_six"}));
}

TEST(LudoTwoDice, UnderAnySixASixOnEitherDieCounts) {
  const Scene stuck("red 55 56 56 56, yellow", {{"dice", 2}, {"two_dice_bonus", "any-six"}});
  EXPECT_EQ(stuck.after("roll 2 6, roll 6 3").next(), "red to roll");
  EXPECT_EQ(stuck.after("roll 2 6, roll 6 3, roll 6 4").effect_types(),
            (Actions{"rolled", "third_six"}));
}

TEST(LudoTwoDice, AFurtherRollComesAfterBothDiceArePlayed) {
  const Scene half =
      Scene("red 1, yellow 29", {{"dice", 2}, {"bonus_on_capture", true}}).after("roll 2 4, 1+2");
  EXPECT_EQ(half.next(), "red to move");
  EXPECT_EQ(half.out("yellow"), Out{});
  EXPECT_EQ(half.after("3+4").next(), "red to roll");
}

}  // namespace
}  // namespace parlour::ludo

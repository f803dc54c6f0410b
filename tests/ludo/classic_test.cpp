// The classic rules, a sentence at a time.
#include "ludo/scene.hpp"

namespace parlour::ludo {
namespace {

TEST(LudoBoard, StartSquaresAreThirteenApart) {
  EXPECT_EQ(Scene("red 12, green 1").after("roll 2, 12+2").out("green"), Out{});
  EXPECT_EQ(Scene("red 25, yellow 1").after("roll 2, 25+2").out("yellow"), Out{});
  EXPECT_EQ(Scene("red 38, blue 1").after("roll 2, 38+2").out("blue"), Out{});
}

TEST(LudoBoard, TheTrackIsARingOfFiftyTwoSquares) {
  EXPECT_EQ(Scene("blue 12, red 1").after("roll 2, 12+2").out("red"), Out{});
}

TEST(LudoBoard, NoOtherColourEntersAHomeColumn) {
  const Scene scene = Scene("red 50, green 40").after("roll 3, 50+3");
  EXPECT_EQ(scene.out("red"), Out{53});
  EXPECT_EQ(scene.out("green"), Out{40});
}

TEST(LudoBoard, GlobesAreOnTheSameEightPlacesForEveryColour) {
  Out safe;
  for (int square = 1; square <= 50; ++square) {
    const int theirs = (square + 26) % 52;
    if (theirs == 51) continue;
    const Scene scene("green " + std::to_string(square - 1) + ", blue " + std::to_string(theirs));
    const Scene landed = scene.after("roll 1, " + std::to_string(square - 1) + "+1");
    if (!landed.out("blue").empty()) safe.push_back(square);
  }
  EXPECT_EQ(safe, (Out{8, 13, 21, 26, 34, 39, 47}));
}

TEST(LudoBoard, StarsAreOnTheSameEightPlacesForEveryColour) {
  Out jumps;
  for (int square = 1; square <= 50; ++square) {
    const std::string from = std::to_string(square - 1);
    const int rests =
        Scene("blue " + from + ", red").after("roll 1, " + from + "+1").out("blue")[0];
    if (rests != square) jumps.insert(jumps.end(), {square, rests});
  }
  EXPECT_EQ(jumps, (Out{5, 11, 11, 18, 18, 24, 24, 31, 31, 37, 37, 44, 44, 50}));
}

TEST(LudoTurn, PlayGoesClockwise) {
  EXPECT_EQ(Scene("green, blue, red").after("roll 1").next(), "blue to roll");
  EXPECT_EQ(Scene("green, blue, red").after("roll 1, roll 1").next(), "red to roll");
}

TEST(LudoTurn, TheThirdSixInARowIsNotPlayedAndEarlierMovesStand) {
  const Scene scene = Scene("red 1, yellow").after("roll 6, 1+6, roll 6, 7+6, roll 6");
  EXPECT_EQ(scene.out("red"), Out{13});
  EXPECT_EQ(scene.next(), "yellow to roll");
  EXPECT_EQ(scene.effect_types(), (Actions{"rolled", "third_six"}));
}

TEST(LudoTurn, SixesAreCountedAfreshEachTurn) {
  EXPECT_EQ(
      Scene("red 55 56 56 56, yellow 55 56 56 56").after("roll 6, roll 6, roll 2, roll 6").next(),
      "yellow to roll");
}

TEST(LudoTurn, IfAnyMoveIsLegalOneMustBeMadeEvenIfItBreaksABlock) {
  const Scene scene = Scene("red 1 1, yellow").after("roll 3");
  EXPECT_EQ(scene.legal(), Actions{"1+3"});
  EXPECT_EQ(scene.refusal_of("roll 3"),
            "The dice are already rolled, and a move must be made first.");
}

TEST(LudoTurn, ABarredPieceDoesNotCostTheTurnWhileAnotherCanMove) {
  EXPECT_EQ(Scene("red 1 20, yellow 30 30").after("roll 5").legal(), Actions{"20+5"});
}

TEST(LudoTurn, WithNoLegalMoveTheRollIsLost) {
  const Scene scene = Scene("red 1, yellow 30 30").after("roll 5");
  EXPECT_EQ(scene.next(), "yellow to roll");
  EXPECT_EQ(scene.why_lost(),
            "Red cannot move: Yellow's block is in the way, three squares ahead.");
}

TEST(LudoTurn, ASixEarnsAnotherRollWhetherOrNotItCouldBePlayed) {
  EXPECT_EQ(Scene("red 1, yellow").after("roll 6, 1+6").next(), "red to roll");
  EXPECT_EQ(Scene("red 55 56 56 56, yellow").after("roll 6").next(), "red to roll");
}

TEST(LudoTurn, AfterAnyOtherRollTheTurnPasses) {
  EXPECT_EQ(Scene("red 1, yellow").after("roll 6, 1+6, roll 2, 7+2").next(), "yellow to roll");
}

TEST(LudoMoves, ASixEntersAPieceAndIsUsedUpByThat) {
  const Scene scene = Scene("red, yellow").after("roll 6, base+6");
  EXPECT_EQ(scene.out("red"), Out{0});
  EXPECT_EQ(scene.next(), "red to roll");
  EXPECT_EQ(Scene("red, yellow").after("roll 1").why_lost(), "Red needs a six to come out.");
}

TEST(LudoMoves, APieceAdvancesByTheRollOnTheTrackAndInItsColumn) {
  EXPECT_EQ(Scene("red 48, yellow").after("roll 4, 48+4").out("red"), Out{52});
  EXPECT_EQ(Scene("red 52, yellow").after("roll 2, 52+2").out("red"), Out{54});
}

TEST(LudoMoves, APieceMustReachHomeExactly) {
  EXPECT_EQ(Scene("red 53, yellow").after("roll 3, 53+3").out("red"), Out{56});
  EXPECT_EQ(Scene("red 53, yellow").after("roll 4").why_lost(),
            "Red cannot move: home is only three squares away, and the roll must be exact.");
}

TEST(LudoMoves, OnAnEvenRollTwoPiecesOfABlockMayAdvanceByHalfOfIt) {
  EXPECT_EQ(Scene("red 1 1 1, yellow").after("roll 4, 1+4 pair").out("red"), (Out{1, 3, 3}));
  EXPECT_EQ(Scene("red 1 1, yellow").after("roll 5").legal(), Actions{"1+5"});
}

TEST(LudoMoves, AMovingBlockIsBarredAsOnePieceWouldBe) {
  EXPECT_EQ(Scene("red 1 1, yellow 30 30").after("roll 6").legal(), Actions{"base+6"});
}

TEST(LudoMoves, AMovingBlockCapturesAndJumpsAsOnePieceWould) {
  const Scene scene = Scene("red 3 3, yellow 31 37").after("roll 4, 3+4 pair");
  EXPECT_EQ(scene.out("red"), (Out{11, 11}));
  EXPECT_EQ(scene.out("yellow"), Out{});
}

TEST(LudoMoves, ABlockMayMoveIntoTheColumn) {
  EXPECT_EQ(Scene("red 50 50, yellow").after("roll 4, 50+4 pair").out("red"), (Out{52, 52}));
}

TEST(LudoMoves, ABlockMayStandOnAGlobe) {
  EXPECT_EQ(Scene("red 6 20, yellow 34 34").after("roll 3").legal(), Actions{"20+3"});
}

TEST(LudoMoves, AnOpposingPieceMayNotPassABlockOrLandOnIt) {
  EXPECT_EQ(Scene("red 1 20, yellow 30 30").after("roll 4").legal(), Actions{"20+4"});
  EXPECT_EQ(Scene("red 1 20, yellow 30 30").after("roll 3").legal(), Actions{"20+3"});
}

TEST(LudoMoves, AnOpposingPieceMayNotEnterOntoABlock) {
  EXPECT_EQ(Scene("red, yellow 26 26").after("roll 6").why_lost(),
            "Red cannot come out: Yellow's block is on the start square.");
}

TEST(LudoMoves, PiecesOfTwoColoursAreNoBlock) {
  EXPECT_EQ(Scene("red 6, yellow 34, green 47").after("roll 3").legal(), Actions{"6+3"});
}

TEST(LudoMoves, ItsOwnerPassesAndJoinsABlockFreely) {
  EXPECT_EQ(Scene("red 1 3 3, yellow").after("roll 3, 1+3").out("red"), (Out{3, 3, 4}));
  EXPECT_EQ(Scene("red 1 3 3, yellow").after("roll 2, 1+2").out("red"), (Out{3, 3, 3}));
}

TEST(LudoMoves, APieceThatSharesASquareWithABlockMayLeave) {
  EXPECT_EQ(Scene("red 8, yellow 34 34").after("roll 1").legal(), Actions{"8+1"});
}

TEST(LudoMoves, InTheColumnAPieceMayNotPassAnotherEvenFromTheTrack) {
  EXPECT_EQ(Scene("red 51 53, yellow").after("roll 3").legal(), Actions{"53+3"});
  EXPECT_EQ(Scene("red 49 52, yellow").after("roll 5").why_lost(),
            "Red cannot move: pieces may not pass each other in the home column.");
}

TEST(LudoMoves, InTheColumnAPieceMayLandOnAnother) {
  EXPECT_EQ(Scene("red 51 53, yellow").after("roll 2, 51+2").out("red"), (Out{53, 53}));
}

TEST(LudoMoves, PiecesThatShareAColumnSquareAreNotABlock) {
  EXPECT_EQ(Scene("red 52 52, yellow").after("roll 2").legal(), Actions{"52+2"});
}

TEST(LudoMoves, EachMoveIsListedOnce) {
  EXPECT_EQ(Scene("red 1 1 1 1, yellow").after("roll 2").legal(), (Actions{"1+2", "1+2 pair"}));
}

TEST(LudoLanding, EveryUnprotectedOpposingPieceGoesBackToBase) {
  const Scene scene = Scene("red 1, yellow 30, green 43").after("roll 3, 1+3");
  EXPECT_EQ(scene.out("yellow"), Out{});
  EXPECT_EQ(scene.out("green"), Out{});
}

TEST(LudoLanding, APieceThatIsPassedIsNotCaptured) {
  EXPECT_EQ(Scene("red 1, yellow 29").after("roll 3, 1+3").out("yellow"), Out{29});
}

TEST(LudoLanding, TheMoverSharesAGlobeWithAProtectedPiece) {
  const Scene scene = Scene("red 6, yellow 34").after("roll 2, 6+2");
  EXPECT_EQ(scene.out("red"), Out{8});
  EXPECT_EQ(scene.out("yellow"), Out{34});
  EXPECT_EQ(scene.effect_types(), (Actions{"stepped", "shared"}));
}

TEST(LudoLanding, APieceThatEntersCapturesEveryOpposingPieceOnItsStartGlobe) {
  const Scene scene = Scene("red, yellow 26, blue 13").after("roll 6, base+6");
  EXPECT_EQ(scene.out("yellow"), Out{});
  EXPECT_EQ(scene.out("blue"), Out{});
}

TEST(LudoLanding, AStarJumpsOverAnythingBetweenAndCapturesAtBothEnds) {
  const Scene scene = Scene("red 3, yellow 31 33 33 37").after("roll 2, 3+2");
  EXPECT_EQ(scene.out("red"), Out{11});
  EXPECT_EQ(scene.out("yellow"), (Out{33, 33}));
  EXPECT_EQ(scene.effect_types(), (Actions{"stepped", "captured", "jumped", "captured"}));
}

TEST(LudoLanding, APieceJumpsOnceOnly) {
  EXPECT_EQ(Scene("red 4, yellow").after("roll 1, 4+1").out("red"), Out{11});
}

TEST(LudoLanding, TheLastStarDoesNotJump) {
  EXPECT_EQ(Scene("red 49, yellow").after("roll 1, 49+1").out("red"), Out{50});
}

TEST(LudoLanding, AnOpposingBlockOnTheNextStarStopsTheJump) {
  const Scene scene = Scene("red 3, yellow 37 37").after("roll 2, 3+2");
  EXPECT_EQ(scene.out("red"), Out{5});
  EXPECT_EQ(scene.effect_types(), (Actions{"stepped", "jump_barred"}));
}

TEST(LudoWinning, TheFirstWithFourFinishedPiecesWinsAtOnce) {
  const Scene scene = Scene("red 50 56 56 56, yellow, blue").after("roll 6, 50+6");
  EXPECT_EQ(scene.next(), "over");
  EXPECT_EQ(scene.reply()["result"]["winners"], Actions{"red"});
  EXPECT_EQ(scene.reply()["result"]["places"], Actions{"red"});
  EXPECT_EQ(scene.reply()["result"]["reason"], "finished");
}

}  // namespace
}  // namespace parlour::ludo

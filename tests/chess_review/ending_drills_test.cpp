#include "games/chess/insights/ending_drills.hpp"

#include <gmock/gmock.h>

#include "base/strings.hpp"
#include "chess_review/asking.hpp"

namespace parlour::chess {
namespace {

using Kind = DrillStep::Kind;

/// With the quickest win, or any move that holds.
DrillStep played_out(const EndingDrill& drill, const Position& start) {
  Situation situation{start};
  for (;;) {
    const Move move = endgames::rate_moves(situation.position).at(0).move;
    const DrillStep step = *step_in(drill, situation, move, {});
    if (step.kind != Kind::goes_on) return step;
    situation.play(move);
    situation.play(step.reply);
  }
}

TEST(EndingDrills, HaveTheResultThatTheyAskForAndCanBePlayedOut) {
  for (const EndingDrill& drill : ending_drills()) {
    ASSERT_EQ(endgames::wait_for(drill.start())->result, drill.goal) << drill.id;
    EXPECT_TRUE(played_out(drill, drill.start()).is_solved()) << drill.id;
    const Position other = *shuffled_start(drill, 1, {});
    EXPECT_NE(other, drill.start());
    EXPECT_EQ(endgames::look_up(other)->result, drill.goal) << drill.id;
    EXPECT_TRUE(played_out(drill, other).is_solved()) << drill.id;
  }
}

Json try_in_ending(const char* id, std::string_view moves, const char* fen = nullptr) {
  auto line = split_on_spaces(moves);
  const std::string_view move = line.back();
  line.pop_back();
  const Json start =
      fen != nullptr ? fen : ask_service("endings", {{"id", id}})["endings"][0]["fen"];
  return ask_service("ending-try", {{"id", id}, {"fen", start}, {"moves", line}, {"move", move}});
}

TEST(EndingDrills, SayWhatAMoveComesTo) {
  const Json right = try_in_ending("opposition", "Ke4");
  EXPECT_EQ(right["step"], "goes_on");
  EXPECT_THAT(right["reply"]["san"], ::testing::AnyOf("Kd6", "Kf6"));
  const Json wrong = try_in_ending("opposition", "Kf3");
  EXPECT_EQ(wrong["right"], false);
  EXPECT_THAT(wrong["why"]["reason"]["text"], ::testing::HasSubstr("draw"));
  EXPECT_EQ(try_in_ending("under_promotion", "d8=Q")["step"], "spoilt");
  EXPECT_EQ(try_in_ending("under_promotion", "d8=N+")["right"], true);
  EXPECT_EQ(try_in_ending("sixth_rank", "e8=Q", "8/4PK2/8/8/8/8/k7/8 w")["step"], "converted");
  EXPECT_EQ(try_in_ending("rook", "Ra2 Kd5 Ra1 Ke5 Ra2 Kd5 Ra1")["step"], "repeated");
  EXPECT_EQ(try_in_ending("rook", "Ra2", "8/8/8/4k3/8/8/8/R3K3 w - - 90 60")["step"], "too_slow");
}

TEST(EndingDrills, RefuseWithTheCause) {
  EXPECT_EQ(refusal_key(ask_service("endings", {{"id", "tiddlywinks"}})), "chess.endings.unknown");
  EXPECT_EQ(refusal_key(try_in_ending("rook", "Ra2", "7r/7p/8/4k3/8/8/8/R3K3 w")),
            "chess.endings.too_many");
  EXPECT_EQ(try_in_ending("rook", "Rb2")["error"]["code"], "illegal_action");
}

}  // namespace
}  // namespace parlour::chess

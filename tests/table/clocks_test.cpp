#include "table/sitting.hpp"

namespace parlour::testing {
namespace {

using Times = std::vector<Millis>;

Sitting timed(const std::string& clock, const std::string& more = R"("seats": "hh")") {
  return Sitting(R"({"game": "chess", "clock": )" + clock + "," + more + "}");
}

TEST(Clocks, TheFirstMoveStartsThem) {
  Sitting game = timed(R"({"initial_ms": 60000, "increment_ms": 2000})");
  game.wait(1h);
  EXPECT_EQ(next_deadline(game.table.state()), std::nullopt);
  game.play({"e4"});
  game.wait(5s);
  EXPECT_EQ(game.left(), (Times{60s, 55s}));
}

TEST(Clocks, AnIncrementIsAddedAfterEachTimedMove) {
  Sitting game = timed(R"({"initial_ms": 60000, "increment_ms": 2000})");
  game.play({"e4"});
  game.wait(5s);
  game.play({"e5"});
  EXPECT_TRUE(game.shows(R"({"clock": {"left_ms": [60000, 57000], "running": 0}})"));
}

TEST(Clocks, ADelayRunsOutFirstAndIsNeverSavedUp) {
  Sitting game = timed(R"({"initial_ms": 60000, "delay_ms": 3000})");
  game.play({"e4"});
  game.wait(2s);
  game.play({"e5"});
  game.wait(5s);
  EXPECT_EQ(game.left(), (Times{58s, 60s}));
  EXPECT_EQ(next_deadline(game.table.state()), game.now + 58s);
}

TEST(Clocks, AFlagFallsOnTheMillisecondAndAMoveAfterItIsTooLate) {
  Sitting game = timed(R"([{"initial_ms": 60000}, {"initial_ms": 10000}])");
  game.play({"e4"});
  game.wait(9999ms);
  EXPECT_TRUE(game.shows(R"({"result": null})"));
  game.now += 1ms;
  game.table.advance(game.now);
  EXPECT_EQ(game.ask(1, "e5"), "action.game_over");
  EXPECT_TRUE(game.shows(R"({"result": {"winners": ["white"], "reason": "timeout"},
                             "clock": {"left_ms": [60000, 0], "running": null}})"));
}

TEST(Clocks, AFlagAgainstABareKingIsADraw) {
  Sitting game = timed(R"({"initial_ms": 1000})",
                       R"("seats": "hh", "start": "4k3/q7/8/8/8/8/8/4K3 w - - 0 1")");
  game.play({"Kd1"});
  game.wait(1s);
  EXPECT_TRUE(game.shows(R"({"result": {"winners": [], "reason": "timeout"}, "draws": 1})"));
}

TEST(Clocks, APauseNeedsBothAndKeepsWhatIsLeftOfTheDelay) {
  Sitting game = timed(R"({"initial_ms": 60000, "delay_ms": 3000})");
  EXPECT_EQ(game.ask(0, "offer_pause"), "table.nothing_to_pause");
  game.play({"e4"});
  EXPECT_EQ(game.ask(1, "offer_pause"), "ok");
  EXPECT_EQ(game.ask(1, "accept"), "table.no_offer");
  game.wait(2s);
  EXPECT_EQ(game.ask(0, "accept"), "ok");
  game.wait(1h);
  EXPECT_EQ(game.ask(1, "e5"), "table.paused");
  EXPECT_EQ(game.ask(0, "resume"), "ok");
  game.wait(2s);
  EXPECT_EQ(game.left(), (Times{60s, 59s}));
  EXPECT_TRUE(game.shows(R"({"paused": false})"));
}

TEST(Clocks, ALongThinkOnOnesOwnTimeCannotBeHandedToTheComputer) {
  Sitting game = timed(R"({"initial_ms": 600000})");
  game.play({"e4"});
  game.wait(9min);
  EXPECT_EQ(game.ask(0, {{"action", "hand_over"}, {"target", 1}}), "table.be_patient");
}

TEST(Clocks, AnOutageIsChargedToNoOneAndOnlyOnce) {
  Sitting game = timed(R"({"initial_ms": 60000})");
  game.play({"e4"});
  const Outage outage{game.now + 10s, game.now + 2h};
  game.now = outage.to + 1s;
  game.table.excuse(outage);
  game.table.excuse(outage);
  game.table.advance(game.now);
  EXPECT_EQ(game.left(), (Times{60s, 49s}));
  EXPECT_TRUE(game.shows(R"({"result": null})"));
}

TEST(Clocks, AnOutageGivesBackNoTimeFromBeforeTheLastMove) {
  Sitting game = timed(R"({"initial_ms": 60000})");
  game.play({"e4"});
  game.table.excuse({game.now - 1s, game.now + 5s});
  game.wait(8s);
  EXPECT_EQ(game.left(), (Times{60s, 57s}));
}

TEST(Clocks, ASystemClockSetBackGivesNobodyTime) {
  Sitting game = timed(R"({"initial_ms": 60000})");
  game.play({"e4"});
  game.now -= 10min;
  game.play({"e5"});
  EXPECT_TRUE(game.shows(R"({"clock": {"left_ms": [60000, 60000]}})"));
}

TEST(Clocks, ATakebackRestoresThem) {
  Sitting game = timed(R"({"initial_ms": 60000, "increment_ms": 1000})");
  for (const char* move : {"e4", "e5", "Nf3", "Nc6", "Bb5", "a6"}) {
    game.play({move});
    game.wait(4s);
  }
  game.ask(0, "offer_takeback");
  game.ask(1, "accept");
  EXPECT_TRUE(game.shows(R"({"played": ["e4", "e5", "Nf3", "Nc6"],
                             "clock": {"left_ms": [57000, 54000], "running": 0}})"));
}

TEST(Clocks, TakingBackTheFirstMoveStopsThemAgain) {
  Sitting game = timed(R"({"initial_ms": 60000})", R"("seats": "hc")");
  game.play({"e4"});
  game.wait(3s);
  game.ask(0, "offer_takeback");
  EXPECT_TRUE(
      game.shows(R"({"played": [], "clock": {"left_ms": [60000, 60000], "running": null}})"));
}

TEST(Clocks, TheComputerKeepsWithinItsClockWhateverItsPace) {
  Sitting game =
      timed(R"({"initial_ms": 800, "increment_ms": 9000})", R"("seats": "hc", "pace_ms": 5000)");
  game.play({"e4"});
  const ComputerTurn turn = next_computer_turn(game.table.state()).value();
  EXPECT_LE(turn.due + time_to_think(game.table.state(), 1, turn.due, 5s), game.now + 400ms);
}

TEST(Clocks, TheComputerOutlastsALongGameThoughEachMoveIsSlowToStore) {
  Sitting game = timed(R"({"initial_ms": 60000})", R"("seats": "hc", "pace_ms": 5000)");
  game.play({"e4"});
  TableState state = replay(all_games(), game.table.state().log);
  Millis left = 60s;
  for (int move = 0; move < 200; ++move) {
    state.left_at_turn[1] = left;
    state.clocks->set(state.left_at_turn, 1, state.turn_since);
    const Moment due = next_computer_turn(state).value().due;
    left -= due - state.turn_since + time_to_think(state, 1, due, 5s) + 10ms;
  }
  EXPECT_GT(left, 0s);
}

}  // namespace
}  // namespace parlour::testing

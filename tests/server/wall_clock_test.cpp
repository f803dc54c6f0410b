// Games go by elapsed time, whatever is done to the system's clock.
#include "server/test_site.hpp"

namespace parlour::testing {
namespace {

class WallClock : public TestSite, public ::testing::WithParamInterface<Millis> {
 protected:
  void start_timed_game() {
    open(R"({"game": "chess", "clock": {"initial_ms": 20000},
             "seats": [{"kind": "human"}, {"kind": "human"}]})");
    act(0, "e4");
    pass(3s);
  }
  void start_slow_computer() {
    open(R"({"game": "snakes", "starter": 0, "pace_ms": 3000,
             "seats": [{"kind": "computer"}, {"kind": "human"}]})");
  }
  void set_the_clock() { loop.clock_error += GetParam(); }
};

TEST_P(WallClock, ChessClocksRunOnAsIfItHadNotBeenSet) {
  start_timed_game();
  set_the_clock();
  pass(5s);
  EXPECT_EQ(act(1, "e5").json["clock"]["left_ms"], R"([20000, 12000])"_json);
  pass(19s);
  EXPECT_EQ(state()["phase"], "playing");
  pass(1s);
  EXPECT_EQ(state()["result"]["reason"], "timeout");
}

TEST_P(WallClock, TheyDoAfterAPowerCutToo) {
  start_timed_game();
  shut_down();
  set_the_clock();
  restart(1min);
  loop.run_until_idle();
  pass(5s);
  EXPECT_EQ(act(1, "e5").json["clock"]["left_ms"], R"([20000, 12000])"_json);
  // The network puts it right.
  loop.clock_error = 0s;
  pass(4s);
  EXPECT_EQ(act(0, "d4").json["clock"]["left_ms"], R"([16000, 12000])"_json);
}

TEST_P(WallClock, ComputersPlayOn) {
  for (const bool restarts : {false, true}) {
    start_slow_computer();
    set_the_clock();
    if (restarts) restart();
    loop.run_until_idle();
    pass(3s);
    EXPECT_FALSE(state()["played"].empty()) << restarts;
  }
}

TEST_P(WallClock, AGameThatWasPausedRunsWhenItIsResumed) {
  start_timed_game();
  act(0, "offer_pause");
  act(1, "accept");
  shut_down();
  set_the_clock();
  act(1, "resume");
  pass(5s);
  EXPECT_EQ(act(1, "e5").json["clock"]["left_ms"], R"([20000, 12000])"_json);
}

TEST_P(WallClock, NewGamesAreDatedByItOnceItIsPutRight) {
  loop.clock_error = GetParam() * 1000;
  start_timed_game();
  act(0, "resign");
  loop.clock_error = 0s;
  pass(10s);
  const Moment opened = loop.time;
  start_timed_game();
  EXPECT_EQ(get(path + "/events").json["events"][0]["at"], epoch_millis(opened));
  EXPECT_EQ(act(1, "e5").json["clock"]["left_ms"], R"([20000, 17000])"_json);
}

TEST_P(WallClock, NoTableLapsesForIt) {
  open();
  loop.clock_error += GetParam() * 1000;
  pass(11min);
  EXPECT_EQ(get(path).status, 200);
}

INSTANTIATE_TEST_SUITE_P(Set, WallClock, ::testing::Values(-1h, -2s, 2s, 1h));

}  // namespace
}  // namespace parlour::testing

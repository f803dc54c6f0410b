// Long searches beside everything else. Full strength is given an hour here, so whatever waited for
// it would never be answered, and nothing need be timed.
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include "server/test_site.hpp"

namespace parlour::testing {
namespace {

constexpr auto busy_position =
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
constexpr int long_searches = 4;

std::atomic<int> searches_under_way = 0;
/// Of the latest searches at full strength.
std::atomic<Millis> shortest_limit;
std::atomic<int> policy;
std::atomic<int> niceness;

const GameKind& kind_named(std::string_view name) {
  return *std::ranges::find(all_games(), name, &GameKind::name);
}

/// Chess, with its searches counted.
class WatchedChess final : public Game {
 public:
  explicit WatchedChess(std::unique_ptr<Game> game) : game_(std::move(game)) {}

  std::unique_ptr<Game> clone() const override {
    return std::make_unique<WatchedChess>(game_->clone());
  }
  const parlour::Setup& setup() const override { return game_->setup(); }
  Turn turn() const override { return game_->turn(); }
  std::vector<std::string> legal() const override { return game_->legal(); }
  std::optional<Result> result() const override { return game_->result(); }
  JsonText position_text() const override { return game_->position_text(); }
  JsonObject view_fields() const override { return game_->view_fields(); }
  Checked<Step> move(std::string_view action) override { return game_->move(action); }
  Step roll(std::span<const int> dice) override { return game_->roll(dice); }
  Checked<Step> rule(Ruling ruling) override { return game_->rule(ruling); }
  void follow(const Step& step) override { game_->follow(step); }
  std::string choose(const Thinking& thinking) const override {
    if (thinking.level == 12) {
      shortest_limit = std::min(shortest_limit.load(), thinking.limit);
      policy = sched_getscheduler(0);
      niceness = getpriority(PRIO_PROCESS, gettid());
    }
    ++searches_under_way;
    std::string action = game_->choose(thinking);
    --searches_under_way;
    return action;
  }

 private:
  std::unique_ptr<Game> game_;
};

class LongSearches : public TestSite {
 protected:
  LongSearches() {
    static const std::vector<GameKind> watched = [] {
      std::vector<GameKind> both{kind_named("chess"), kind_named("ludo")};
      both[0].open = [](const parlour::Setup& setup) -> Checked<std::unique_ptr<Game>> {
        return std::make_unique<WatchedChess>(kind_named("chess").open(setup).value());
      };
      return both;
    }();
    kinds = watched;
    has_threads = true;
    shortest_limit = Millis::max();
    limits.thinking_ms = 3'600'000;
    limits.long_searches = long_searches;
  }

  void set_thinking(int level) {
    const Json seats = {{{"kind", "human"}}, {{"kind", "computer"}, {"level", level}}};
    open(Json{{"game", "chess"}, {"start", busy_position}, {"seats", seats}}.dump());
    ASSERT_EQ(act(0, "a3").status, 200);
  }

  void await_steps(std::size_t count) {
    const auto watcher = connect();
    loop.run_until([&] {
      std::size_t steps = 0;
      for (const Json& message : watcher->heard) {
        for (const Json& event : message.value("events", Json::array())) {
          steps += event["type"] == "played" ? 1 : 0;
        }
      }
      return steps >= count;
    });
  }

  static bool searches_come_to(int count) {
    for (int tries = 0; tries < 60'000 && searches_under_way != count; ++tries) {
      std::this_thread::sleep_for(1ms);
    }
    return searches_under_way == count;
  }

  static Request long_suggestion() {
    return posting(
        "/api/v1/referee",
        {{"game", "chess"}, {"start", busy_position}, {"suggest", {{"millis", 3'600'000}}}});
  }
};

TEST_F(LongSearches, DelayNoOtherTable) {
  for (int count = 0; count < long_searches; ++count) set_thinking(12);
  ASSERT_TRUE(searches_come_to(long_searches));

  set_thinking(1);
  await_steps(2);
  open(R"({"game": "ludo", "starter": 0, "seats": [{"kind": "computer"}, {"kind": "computer"}]})");
  await_steps(20);
}

// Five tables share four places, so each is owed four fifths of its hour.
TEST_F(LongSearches, ShareTheirTimeWhenThereAreMoreThanPlaces) {
  set_thinking(12);
  const std::string first = path;
  for (int count = 0; count < long_searches; ++count) set_thinking(12);
  const std::string last = path;
  ASSERT_TRUE(searches_come_to(long_searches));
  loop.time += 12min - 1s;
  EXPECT_EQ(get(first).json["played"].size(), 1);

  loop.time += 1s;
  path = first;
  await_steps(2);
  loop.run_until_idle();
  EXPECT_TRUE(searches_come_to(long_searches));
  EXPECT_EQ(get(last).json["played"].size(), 1);
  EXPECT_EQ(shortest_limit.load(), 1h);
}

TEST_F(LongSearches, LetAShortClockGoBeforeThoseWithTimeToWait) {
  for (int count = 0; count < long_searches + 2; ++count) set_thinking(12);
  ASSERT_TRUE(searches_come_to(long_searches));
  const Json seats = {{{"kind", "human"}}, {{"kind", "computer"}, {"level", 12}}};
  open(Json{{"game", "chess"}, {"clock", {{"initial_ms", 6000}}}, {"seats", seats}}.dump());
  act(0, "a3");
  loop.time += 50ms;
  await_steps(2);
  EXPECT_EQ(state()["clock"]["left_ms"][1], 5950);
}

TEST_F(LongSearches, KeepAShareOfABusyMachine) {
  set_thinking(12);
  ASSERT_TRUE(searches_come_to(1));
  EXPECT_EQ(policy, sched_getscheduler(0));
  EXPECT_LE(niceness, getpriority(PRIO_PROCESS, 0) + 5);
}

TEST_F(LongSearches, StopOnAResignationOrATakeback) {
  for (const auto* action : {"resign", "offer_takeback"}) {
    set_thinking(12);
    ASSERT_TRUE(searches_come_to(1));
    ASSERT_EQ(act(0, action).status, 200);
    EXPECT_TRUE(searches_come_to(0)) << action;
    EXPECT_LE(state()["played"].size(), 1) << action;
  }
}

TEST_F(LongSearches, DelayNoQuickQuestionAndStopWhenTheAskerGoes) {
  std::stop_source hang_up;
  std::vector<std::shared_ptr<Reply>> replies;
  for (int count = 0; count < 2 * long_searches; ++count) {
    Request request = long_suggestion();
    request.abandoned = hang_up.get_token();
    replies.push_back(begin(request));
  }
  ASSERT_TRUE(searches_come_to(long_searches));
  EXPECT_EQ(post("/api/v1/games/chess/why", {{"fen", busy_position}, {"move", "a3"}}).status, 200);
  EXPECT_EQ(post("/api/v1/referee", {{"game", "ludo"}}).status, 200);
  set_thinking(12);
  EXPECT_TRUE(searches_come_to(long_searches + 1));

  hang_up.request_stop();
  for (const auto& reply : replies) EXPECT_TRUE(finish(reply).json["suggestion"].is_string());
}

TEST_F(LongSearches, IncludeAnalysis) {
  limits.long_searches = 1;
  limits.questions = 1;
  begin(long_suggestion());
  const Request analysis = posting("/api/v1/games/chess/analyse", {{"fen", busy_position}});
  EXPECT_EQ(begin(analysis)->status, 0);
  EXPECT_EQ(begin(analysis)->status, 429);
}

TEST_F(LongSearches, OfOneVisitorShutNobodyElseOut) {
  limits.long_searches = 1;
  limits.questions = 1;
  Request request = long_suggestion();
  begin(request);
  ASSERT_TRUE(searches_come_to(1));
  EXPECT_EQ(begin(request)->status, 0);
  EXPECT_EQ(begin(request)->status, 429);
  request.peer = "192.0.2.7";
  EXPECT_EQ(begin(request)->status, 0);
  EXPECT_EQ(begin(request)->status, 429);
}

}  // namespace
}  // namespace parlour::testing

// What keeps a server well for years: its limits under load, its metrics, and its tidying.
#include "server/test_site.hpp"

namespace parlour::testing {
namespace {

using ::testing::HasSubstr;

class Keeping : public TestSite {
 protected:
  Keeping() { options.metrics_token = "keepers-token"; }

  std::string metrics() {
    return get("/metrics", {{"authorization", "Bearer " + options.metrics_token}}).response.body;
  }
  static Request new_table() {
    return posting("/api/v1/tables",
                   R"({"game": "chess", "seats": [{"kind": "human"}, {"kind": "human"}]})"_json);
  }
};

TEST_F(Keeping, ThereAreNoMetricsWithoutATokenAndNoneForAStranger) {
  EXPECT_EQ(get("/metrics").status, 401);
  EXPECT_EQ(get("/metrics", {{"authorization", "Bearer guess"}}).status, 401);
  options.metrics_token = "";
  restart();
  EXPECT_EQ(get("/metrics", {{"authorization", "Bearer guess"}}).status, 404);
}

TEST_F(Keeping, MetricsCountWhatHappened) {
  open();
  const auto watcher = connect();
  act(0, "e4");
  act(0, "e5");
  const std::string page = metrics();
  for (const char* line : {"parlour_tables_stored 1", "parlour_sockets 1", "parlour_events_total 3",
                           "parlour_commits_total 2", "parlour_responses_total{status=\"4xx\"} 1",
                           "# TYPE parlour_store_delay_seconds histogram",
                           "parlour_store_delay_seconds_bucket{le=\"+Inf\"} 1"}) {
    EXPECT_THAT(page, HasSubstr('\n' + std::string(line) + '\n'));
  }
}

TEST_F(Keeping, AnIdleTableLeavesMemoryAndItsListenersStillHear) {
  open();
  const auto watcher = connect();
  loop.time += 6min;
  pass(1s);
  EXPECT_THAT(metrics(), HasSubstr("\nparlour_tables_in_memory 0\n"));
  act(0, "e4");
  EXPECT_EQ(watcher->last("events")["events"].at(0)["action"], "e4");
}

TEST_F(Keeping, PastItsCapacityItRefusesNewTablesAndPlayGoesOn) {
  limits.open_tables = 1;
  open();
  const Reply refused = send(new_table());
  EXPECT_EQ(refused.status, 429);
  EXPECT_EQ(refused.json["error"]["reason"]["key"], "server.overloaded");
  EXPECT_EQ(act(0, "e4").status, 200);
  loop.time += 2min;
  get("/healthz");
  EXPECT_EQ(send(new_table()).status, 201);
}

TEST_F(Keeping, SlowStoringAndScarceConnectionsRefuseNewTablesToo) {
  Request crowded = new_table();
  crowded.is_crowded = true;
  EXPECT_EQ(send(crowded).status, 429);

  std::vector<Request> moves;
  for (int count = 0; count < 100; ++count) {
    open();
    moves.push_back(posting(path + "/actions", {{"action", "e4"}}, table["tokens"][0]));
  }
  std::vector<std::shared_ptr<Reply>> replies(moves.size());
  std::ranges::transform(moves, replies.begin(), [&](const Request& move) { return begin(move); });
  loop.time += 900ms;
  for (const auto& reply : replies) EXPECT_EQ(finish(reply).status, 200);
  pass(1s);
  EXPECT_EQ(send(new_table()).status, 429);
  EXPECT_EQ(act(1, "e5").status, 200);
  pass(1s);
  EXPECT_EQ(send(new_table()).status, 201);
}

TEST_F(Keeping, AFloodAtOneTableIsCutShortAndStopsNoOther) {
  limits.waiting = 5;
  open();
  const Request elsewhere = posting(path + "/actions", {{"action", "e4"}}, table["tokens"][0]);
  open();
  begin(posting(path + "/actions", {{"action", "e4"}}, table["tokens"][0]));
  for (int count = 0; count < 4; ++count) EXPECT_EQ(begin({"GET", path})->status, 0);
  EXPECT_EQ(begin({"GET", path})->json["error"]["reason"]["key"], "server.swamped");
  EXPECT_EQ(send(elsewhere).status, 200);
}

TEST_F(Keeping, ALongGameIsReplayedOffTheLoop) {
  open(R"({"game": "ludo", "real_dice": true, "starter": 0,
           "seats": [{"kind": "human"}, {"kind": "human"}]})");
  const Json first = {{"action", "roll 1"}, {"request_id", "first"}};
  const Json answer = act(0, first).json;
  for (int roll = 1; roll < 250; ++roll) act(roll % 2, "roll 1");
  restart();
  EXPECT_EQ(state()["played"].size(), 250);
  EXPECT_EQ(workers.jobs[Lane::reading], 1);
  EXPECT_EQ(act(0, first).json, answer);
  EXPECT_EQ(workers.jobs[Lane::reading], 2);
}

TEST_F(Keeping, OnlyFinishedGamesGoOnceTheirTimeIsUp) {
  limits.keep_finished_days = 2;
  open();
  const std::string in_play = path;
  open();
  act(0, "resign");
  loop.time += 47h;
  pass(1s);
  EXPECT_EQ(get(path).status, 200);
  loop.time += 2h;
  pass(1s);
  EXPECT_EQ(get(path).status, 404);
  EXPECT_EQ(get(in_play).status, 200);
}

TEST_F(Keeping, ChangesAddUpToTheWholeStateAfterEveryAction) {
  for (const char* game : {"chess", "ludo", "snakes"}) {
    open(Json{{"game", game}, {"seats", {{{"kind", "human"}}, {{"kind", "human"}}}}}.dump());
    const auto brief = connect(0, "&state=changes");
    const auto plain = connect();
    Json known = brief->last("events").at("state");
    for (int count = 0; count <= 150 && known["phase"] != "over"; ++count) {
      const Json& legal = known["legal"];
      Json action = known["awaiting"] == "roll" ? "roll" : legal[count * 7 % legal.size()];
      if (count == 150) action = "resign";
      Json whole = act(known["seat"], action).json;
      const Json changes = brief->last("events").at("changes");
      EXPECT_FALSE(changes.contains("rules"));
      known.update(changes);
      for (const char* list : {"played", "played_uci"}) whole.erase(list);
      ASSERT_EQ(known, whole);
      ASSERT_EQ(plain->last("events").at("state"), whole);
    }
  }
  EXPECT_EQ(get(path + "/events?state=some").status, 400);
}

}  // namespace
}  // namespace parlour::testing

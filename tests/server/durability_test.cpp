#include "base/platform_hashes.hpp"
#include "server/test_site.hpp"
#include "store/sqlite/connection.hpp"
#include "table/verify.hpp"

namespace parlour::testing {
namespace {

using Durability = TestSite;
using Disk = FallibleStore::Disk;

constexpr auto ten_second_game = R"({"game": "chess", "clock": {"initial_ms": 10000},
                                     "seats": [{"kind": "human"}, {"kind": "human"}]})";

TEST_F(Durability, NobodyHearsOfAMoveThatWasNotStored) {
  open();
  const auto watcher = connect();
  const auto heard = watcher->heard.size();
  store.disk = Disk::full;
  const auto move = begin(posting(path + "/actions", {{"action", "e4"}}, table["tokens"][0]));
  EXPECT_EQ(state()["played"], Json::array());
  EXPECT_EQ(finish(move).status, 503);
  EXPECT_EQ(watcher->heard.size(), heard);
  EXPECT_EQ(get("/healthz").status, 503);

  store.disk = Disk::sound;
  EXPECT_EQ(get("/healthz").status, 200);
  EXPECT_EQ(act(0, "d4").status, 200);
  EXPECT_EQ(watcher->last("events")["events"].at(0)["action"], "d4");
}

TEST_F(Durability, RepeatingARequestSettlesOneWhoseOutcomeWasUnknown) {
  open();
  const auto watcher = connect();
  const Json move = {{"action", "e4"}, {"version", table["version"]}, {"request_id", "r"}};
  store.disk = Disk::loses_answers;
  EXPECT_EQ(act(0, move).status, 503);
  store.disk = Disk::sound;
  EXPECT_EQ(act(0, move).json["played"], R"(["e4"])"_json);
  EXPECT_EQ(watcher->last("events")["events"].at(0)["action"], "e4");
}

TEST_F(Durability, AComputerWhoseTurnItWasPlaysOnAfterARestartUnasked) {
  open(R"({"game": "snakes", "starter": 0, "pace_ms": 2000,
           "seats": [{"kind": "computer"}, {"kind": "human"}]})");
  restart(1h);
  pass(3s);
  const Json played = get(path + "/events").json["events"].back();
  EXPECT_EQ(played["by"], "computer");
  EXPECT_LT(played["at"], epoch_millis(loop.time - 1s));
}

TEST_F(Durability, ComputersPlayAWholeGameWhoseRecordVerifies) {
  open(R"({"game": "ludo", "rules": {"preset": "quick"},
           "seats": [{"kind": "computer"}, {"kind": "computer", "level": 1}]})");
  const auto watcher = connect();
  loop.run_until([&] { return watcher->last("events")["state"]["phase"] == "over"; });
  const Json before = state();
  restart();
  EXPECT_EQ(state(), before);
  EXPECT_EQ(verify(kinds, get(path + "/record").json).value().actions, before["played"].size());
}

TEST_F(Durability, AFlagFallsWithEveryBrowserClosed) {
  open(ten_second_game);
  act(0, "e4");
  const Moment moved = loop.time;
  pass(15s);
  const Json ended = get(path + "/events").json["events"].back();
  EXPECT_EQ(ended["result"]["reason"], "timeout");
  EXPECT_EQ(ended["at"], epoch_millis(moved + 10s));
}

TEST_F(Durability, TimeWhileTheServerWasDownOrAsleepIsChargedToNoOne) {
  open(ten_second_game);
  act(0, "e4");
  pass(3s);
  restart(2s);
  pass(1s);
  restart(5h);
  state();
  loop.time += 8h;
  state();
  EXPECT_EQ(act(1, "e5").json["clock"]["left_ms"], R"([10000, 7000])"_json);
}

TEST_F(Durability, AnIdleSpellBeforeATimedTableIsNoOutage) {
  get("/healthz");
  loop.time += 1h;
  const auto opening = begin(posting("/api/v1/tables", R"({"game": "snakes", "turn_ms": 5000,
      "seats": [{"kind": "human"}, {"kind": "human"}]})"_json));
  loop.time += 5ms;
  table = finish(opening).json;
  EXPECT_EQ(get("/api/v1/tables/" + table["id"].get<std::string>()).json["version"],
            table["version"]);
}

TEST_F(Durability, ARollThatWaitsForSeedsIsAnsweredWhenTheirOutcomeWasUnknown) {
  const Json seats = {{{"kind", "human"}},
                      {{"kind", "human"}, {"seed_hash", hash_of_seed(sha256("b"))}}};
  open(Json{{"game", "snakes"}, {"seats", seats}}.dump());
  const auto roll = begin(posting(path + "/actions", {{"action", "roll"}}, table["tokens"][0]));
  store.disk = Disk::loses_answers;
  EXPECT_EQ(act(1, {{"action", "reveal_seed"}, {"seed", sha256("b")}}).status, 503);
  store.disk = Disk::sound;
  pass(2s);
  EXPECT_EQ(finish(roll).status, 200);
}

TEST_F(Durability, NoFlagFallsWhileMovesCannotBeStored) {
  open(ten_second_game);
  act(0, "e4");
  store.disk = Disk::full;
  pass(20s);
  EXPECT_EQ(state()["phase"], "playing");
  store.disk = Disk::sound;
  Json answer = act(1, "e5").json;
  EXPECT_EQ(answer["clock"]["left_ms"], R"([10000, 10000])"_json) << answer;
}

TEST_F(Durability, ARematchIsAgreedThoughTheStoreWasPutBackByHandAndItsIdIsTaken) {
  open();
  act(0, "resign");
  act(0, "offer_rematch");
  const ScratchFolder copy;
  write_backup(tables_of(store), copy.path() / "parlour.db");
  const std::string first = act(1, "accept").json["next"];
  const std::string record = get("/api/v1/tables/" + first + "/record").response.body;

  shut_down();
  store.reopen(copy.path());
  ASSERT_EQ(send({"POST", "/api/v1/shelf/import", {}, record}).json["games"][0]["id"], first);
  Json agreed = act(1, "accept").json;
  ASSERT_TRUE(agreed["next"].is_string()) << agreed;
  EXPECT_NE(agreed["next"], first);
  EXPECT_EQ(get("/api/v1/tables/" + agreed["next"].get<std::string>()).json["imported"], false);
}

TEST_F(Durability, AStoreThatFailsIsTriedOnceASecondAndPlayThenGoesOn) {
  const Json seats = {{{"kind", "computer"}},
                      {{"kind", "human"}, {"seed_hash", hash_of_seed(sha256("b"))}}};
  open(Json{{"game", "snakes"}, {"starter", 0}, {"seats", seats}}.dump());
  store.disk = Disk::full;
  pass(130s);
  EXPECT_LT(workers.jobs[Lane::store], 3 * 130);
  store.disk = Disk::sound;
  pass(2s);
  EXPECT_FALSE(state()["played"].empty());
}

TEST_F(Durability, AComputerPlaysThoughItsAlarmFoundTheTableSwamped) {
  limits.waiting = 1;
  open(R"({"game": "snakes", "starter": 0, "pace_ms": 2000,
           "seats": [{"kind": "computer"}, {"kind": "human"}]})");
  begin(posting(path + "/actions", {{"action", "good_luck"}}, table["tokens"][1]));
  loop.time += 2s;
  pass(2s);
  EXPECT_FALSE(state()["played"].empty());
}

TEST_F(Durability, ADamagedGameIsReportedAndTheOthersOpen) {
  open();
  const std::string damaged = path;
  act(0, "e4");
  open();
  sqlite::Connection(folder.path() / "parlour.db")
      .run_script("UPDATE events SET event = '{' WHERE number = 3");
  restart();
  EXPECT_EQ(get(damaged).json["error"]["reason"]["key"], "server.damaged");
  EXPECT_EQ(act(0, "e4").status, 200);
}

TEST_F(Durability, ADamagedGameIsSetAsideAndNotWokenAgain) {
  open(ten_second_game);
  act(0, "e4");
  sqlite::Connection(folder.path() / "parlour.db")
      .run_script("UPDATE events SET event = replace(event, '10000', '90000')");
  restart();
  pass(1s);
  shut_down();
  EXPECT_THAT(store.tables_due(Moment::max()), ::testing::IsEmpty());
  EXPECT_EQ(get(path).json["error"]["reason"]["key"], "server.damaged");
}

}  // namespace
}  // namespace parlour::testing

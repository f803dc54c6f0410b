#include "base/platform_hashes.hpp"
#include "server/test_site.hpp"
#include "table/verify.hpp"

namespace parlour::testing {
namespace {

using Routes = TestSite;
using Sockets = TestSite;

TEST_F(Routes, ATableIsOpenedWithATokenForEachPerson) {
  open(
      R"({"game": "ludo", "seats": [{"kind": "human", "name": "A"}, {"kind": "computer"}, {"kind": "open"}]})");
  EXPECT_TRUE(table["tokens"][0].is_string());
  EXPECT_TRUE(table["tokens"][1].is_null() && table["tokens"][2].is_null());
  EXPECT_TRUE(
      contains(state(), R"({"ok": true, "phase": "seating", "played": [], "version": 1})"_json));
}

TEST_F(Routes, AnActionIsAnsweredWithTheNewStateOrAFittingStatus) {
  open();
  const Json move = {{"action", "e4"}, {"version", table["version"]}};
  EXPECT_EQ(post(path + "/actions", move).status, 401);
  EXPECT_EQ(post(path + "/actions", move, "no such token").status, 401);
  EXPECT_EQ(post(path + "/actions", move, table["host_token"]).status, 403);
  EXPECT_EQ(act(1, move).status, 403);
  EXPECT_EQ(act(0, "e5").status, 422);
  EXPECT_EQ(act(0, Json::object()).status, 400);
  EXPECT_EQ(state()["version"], table["version"]);
  EXPECT_TRUE(
      contains(act(0, move).json, R"({"played": ["e4"], "played_uci": ["e2e4"], "seat": 1})"_json));
  EXPECT_EQ(act(1, {{"action", "e5"}, {"version", table["version"]}}).status, 409);
}

TEST_F(Routes, AnUnknownAddressOrMethodIsRefusedInTheUsualForm) {
  EXPECT_EQ(get("/api/v1/tables/nothing").json["error"]["code"], "not_found");
  EXPECT_EQ(get("/api/v2/tables").status, 404);
  EXPECT_EQ(post("/api/v1/games/chess/nothing", {}).status, 404);
  EXPECT_EQ(get("/api/v1/referee").response.headers["Allow"], "POST");
  EXPECT_EQ(send({"POST", "/api/v1/tables", {}, "{"}).status, 400);
}

TEST_F(Routes, ARepeatedRequestGetsItsFirstAnswerEvenAfterARestart) {
  open();
  const Json move = {{"action", "e4"}, {"version", table["version"]}, {"request_id", "1"}};
  const Json first = act(0, move).json;
  EXPECT_EQ(act(1, {{"action", "e5"}, {"request_id", "1"}}).json["played"].size(), 2U);
  EXPECT_EQ(act(0, move).json, first);
  restart();
  EXPECT_EQ(act(0, move).json, first);
  EXPECT_EQ(state()["played"].size(), 2U);
}

TEST_F(Routes, ADoubleTapCountsOnce) {
  open(
      R"({"game": "snakes", "rules": {"six_rolls_again": true}, "starter": 0, "seats": [{"kind": "human"}, {"kind": "human"}]})");
  const auto roll = [&](const char* id) {
    return begin(posting(path + "/actions",
                         {{"action", "roll"}, {"version", table["version"]}, {"request_id", id}},
                         table["tokens"][0]));
  };
  const auto taps = {roll("a"), roll("a"), roll("b")};
  std::vector<int> statuses;
  for (const auto& tap : taps) statuses.push_back(finish(tap).status);
  EXPECT_THAT(statuses, ::testing::ElementsAre(200, 200, 409));
  EXPECT_EQ(state()["played"].size(), 1U);
}

TEST_F(Routes, AGuestFindsATableByItsCodeAndTakesOneSeatHoweverOftenTheyAsk) {
  open(R"({"game": "snakes", "seats": [{"kind": "human"}, {"kind": "open"}, {"kind": "open"}]})");
  std::string typed = table["code"];
  std::ranges::transform(typed, typed.begin(),
                         [](char c) { return c == '0' ? 'o' : std::tolower(c); });
  EXPECT_EQ(get("/api/v1/rooms/" + typed.insert(3, "%20")).json["id"], table["id"]);
  EXPECT_EQ(post(path + "/seats", {{"name", "B"}, {"request_id", "1"}}).status, 400);
  const Json guest = {{"name", "B"}, {"request_id", std::string(22, 'x')}};
  const Reply seated = post(path + "/seats", guest);
  EXPECT_EQ(seated.status, 201);
  EXPECT_EQ(post(path + "/seats", guest).json, seated.json);
  EXPECT_EQ(state()["seats"][2]["kind"], "open");
}

TEST_F(Routes, OnlyTheHostGivesASeatBackAndTheOldTokenDies) {
  open();
  const auto socket = connect();
  say_on(*socket, {{"token", table["tokens"][0]}}, "welcome");
  EXPECT_EQ(post(path + "/seats/0/token", {}, table["tokens"][1]).status, 403);
  const Json token = post(path + "/seats/0/token", {}, table["host_token"]).json["token"];
  EXPECT_EQ(socket->last("welcome")["roles"], R"([null])"_json);
  EXPECT_EQ(say_on(*socket, {{"action", "e4"}})["status"], 401);
  restart();
  EXPECT_EQ(act(0, "e4").status, 401);
  EXPECT_EQ(post(path + "/actions", {{"action", "e4"}}, token).status, 200);
}

TEST_F(Routes, ARollWaitsForSeedsThatAreOnTheirWay) {
  const Json seats = {{{"kind", "human"}},
                      {{"kind", "human"}, {"seed_hash", hash_of_seed(sha256("b"))}}};
  open(Json{{"game", "snakes"}, {"seats", seats}}.dump());
  const auto roll = begin(posting(
      path + "/actions", {{"action", "roll"}, {"version", table["version"]}}, table["tokens"][0]));
  pass(2s);
  EXPECT_EQ(roll->status, 0);
  act(1, {{"action", "reveal_seed"}, {"seed", sha256("b")}});
  EXPECT_EQ(finish(roll).status, 200);
  EXPECT_EQ(verify(kinds, get(path + "/record").json).value().proven_rolls, 1);
}

TEST_F(Routes, ARematchOpensWithTheSameTokensAndTheComputerMovesFirst) {
  open(R"({"game": "chess", "seats": [{"kind": "human"}, {"kind": "computer", "level": 1}]})");
  act(0, "resign");
  const Json next = act(0, "offer_rematch").json["next"];
  EXPECT_EQ(get("/api/v1/rooms/" + table["code"].get<std::string>()).json["id"], next);
  path = "/api/v1/tables/" + next.get<std::string>();
  const auto socket = connect();
  loop.run_until([&] { return socket->last("events")["state"]["seat"] == 1; });
  EXPECT_EQ(act(0, "a6").status, 200);
}

TEST_F(Routes, TheRefereeAndTheClientAreServed) {
  EXPECT_EQ(post("/api/v1/referee", R"({"game": "snakes", "actions": ["roll 1"]})"_json)
                .json["squares"][0],
            38);
  EXPECT_EQ(
      post("/api/v1/qr", {{"text", "http://a"}}).json["rows"][0].get<std::string>().substr(0, 8),
      "11111110");
  EXPECT_THAT(get("/table/abc").response.body, ::testing::HasSubstr("<!doctype html>"));
  EXPECT_EQ(get("/", {{"accept-encoding", "gzip, br"}}).response.body.substr(0, 2), "\x1f\x8b");
  EXPECT_EQ(get("/assets/nothing").status, 404);
}

TEST_F(Sockets, ResumeFromAnyNumberAndHearEventsBeforeTheAnswer) {
  open();
  act(0, "e4");
  const auto socket = connect(2);
  EXPECT_TRUE(
      contains(socket->last("events")["events"].at(0), R"({"number": 3, "action": "e4"})"_json));
  EXPECT_EQ(say_on(*socket, {{"action", "e5"}})["status"], 401);
  say_on(*socket, {{"token", table["tokens"][1]}}, "welcome");
  EXPECT_TRUE(contains(say_on(*socket, {{"action", "e5"}, {"request_id", "r"}}),
                       R"({"ok": true, "status": 200, "version": 4, "request_id": "r"})"_json));
  EXPECT_EQ(socket->heard.end()[-2]["events"], get(path + "/events?after=3").json["events"]);
  EXPECT_TRUE(connect(99)->last("events")["events"].empty());
}

TEST_F(Sockets, AnActionSentWithItsTokenIsPlayed) {
  open();
  EXPECT_EQ(say_on(*connect(), {{"token", table["tokens"][0]}, {"action", "e4"}})["status"], 200);
  EXPECT_EQ(state()["played"], R"(["e4"])"_json);
}

TEST_F(Sockets, ATokenMayBeSentBare) {
  open();
  const auto socket = connect();
  socket->handler.on_message(table["tokens"][0].get<std::string>());
  EXPECT_EQ(say_on(*socket, {{"action", "e4"}})["status"], 200);
}

TEST_F(Sockets, OneDeviceCanSpeakForSeveralSeatsButNotForOthers) {
  open();
  const auto both = connect();
  say_on(*both, {{"tokens", table["tokens"]}}, "welcome");
  for (const char* move : {"e4", "e5"}) {
    const Json request = {{"action", move}, {"request_id", move}};
    EXPECT_EQ(say_on(*both, request), say_on(*both, request));
  }
  EXPECT_EQ(state()["played"].size(), 2U);
  say_on(*both, {{"token", table["tokens"][0]}}, "welcome");
  EXPECT_EQ(say_on(*both, {{"action", "resign"}, {"seat", 1}})["status"], 403);
}

TEST_F(Sockets, PresenceAndReactionsAreSharedAndNotStored) {
  open();
  const auto watcher = connect();
  const auto player = connect();
  say_on(*player, {{"token", table["tokens"][1]}}, "welcome");
  EXPECT_TRUE(
      contains(watcher->last("presence"), R"({"seats": [false, true], "watchers": 1})"_json));
  say_on(*player, {{"action", "react"}, {"reaction", "wow"}});
  EXPECT_TRUE(contains(watcher->last("reaction"), R"({"seat": 1, "reaction": "wow"})"_json));
  EXPECT_EQ(say_on(*player, {{"action", "react"}, {"reaction", "free text"}})["status"], 400);
  player->handler.on_close();
  EXPECT_EQ(watcher->last("presence")["seats"], R"([false, false])"_json);
  EXPECT_EQ(state()["version"], table["version"]);
}

TEST_F(Sockets, ASecondWatcherIsToldWhoIsPresentToo) {
  open();
  const auto first = connect();
  EXPECT_EQ(connect()->last("presence")["watchers"], 2);
}

}  // namespace
}  // namespace parlour::testing

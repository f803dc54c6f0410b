#include "fronts/server/machine.hpp"
#include "fronts/server/qr_code.hpp"
#include "host/rate_limit.hpp"
#include "server/test_site.hpp"
#include "table/room_code.hpp"

namespace parlour::testing {
namespace {

using Guards = TestSite;
using ::testing::HasSubstr;
using ::testing::Not;

TEST_F(Guards, TokensAreLongAndAreKeptNowhereButWithTheirHolders) {
  open(R"({"game": "chess", "seats": [{"kind": "human"}, {"kind": "open"}]})");
  const Json guest = post(path + "/seats", {{"name", "B"}}).json["token"];
  const auto socket = connect();
  say_on(*socket, {{"token", guest}}, "welcome");
  std::string seen =
      act(0, "e4").json.dump() + get(path + "/record").json.dump() + Json(socket->heard).dump();
  for (const auto& file : std::filesystem::directory_iterator(folder.path()))
    seen += read_file(file);
  ASSERT_NE(seen.find("CREATE TABLE"), std::string::npos);
  for (const std::string token : {table["host_token"], table["tokens"][0], guest}) {
    EXPECT_GE(token.size(), 32U);
    EXPECT_EQ(seen.find(token), std::string::npos);
  }
}

TEST_F(Guards, TablesCannotBeListedOrCounted) {
  open();
  const std::string first = table["id"];
  open();
  const std::string second = table["id"];
  EXPECT_EQ(second.size(), 32U);
  EXPECT_NE(first.substr(0, 12), second.substr(0, 12));
  EXPECT_NE(first.substr(20), second.substr(20));
  EXPECT_EQ(get("/api/v1/tables").status, 405);
}

TEST_F(Guards, GuessingRoomCodesIsLimitedButRightOnesAreFree) {
  limits.wrong_codes_per_minute = 3;
  open();
  const std::string room = "/api/v1/rooms/" + table["code"].get<std::string>();
  for (int guest = 0; guest < 30; ++guest) ASSERT_EQ(get(room).status, 200);
  for (int guess = 0; guess < 3; ++guess) ASSERT_EQ(get("/api/v1/rooms/wrong").status, 404);
  EXPECT_EQ(get(room).status, 429);
  EXPECT_EQ(send({.method = "GET", .target = room, .peer = "127.0.0.2"}).status, 200);
  loop.time += 21s;
  EXPECT_EQ(get(room).status, 200);
}

TEST_F(Guards, ACodeOfTheRightFormThatNoTableHasCountsAsAGuess) {
  limits.wrong_codes_per_minute = 1;
  open();
  std::string code = table["code"];
  code[0] = code[0] == 'C' ? 'D' : 'C';
  ASSERT_TRUE(read_room_code(code));
  EXPECT_EQ(get("/api/v1/rooms/" + code).status, 404);
  EXPECT_EQ(get("/api/v1/rooms/" + code).status, 429);
}

TEST(RateLimit, ForgettingIdleVisitorsGivesNothingBackToABusyOne) {
  RateLimit limit(1, 60s);
  const Moment start = moment_at(1'000'000);
  EXPECT_TRUE(limit.take("idle", start));
  EXPECT_TRUE(limit.take("busy", start + 59s));
  EXPECT_TRUE(limit.take("idle", start + 61s));
  EXPECT_FALSE(limit.take("busy", start + 61s));
}

TEST_F(Guards, AForeignOriginIsRefusedOnSocketsToo) {
  open();
  for (const char* origin : {"http://elsewhere.test", "null", "", "http://127.0.0.1:9999",
                             "http://127.0.0.1:8080.elsewhere.test", "file://"}) {
    EXPECT_EQ(get(path, {{"origin", origin}}).status, 403) << origin;
    const Request upgrade{"GET", path + "/events", {{"origin", origin}}, "", "", true};
    EXPECT_EQ(send(upgrade).status, 403) << origin;
  }
  EXPECT_EQ(get(path, {{"origin", "http://127.0.0.1:8080"}}).status, 200);
  EXPECT_EQ(get(path).status, 200);
}

TEST_F(Guards, OnlyNamesThatAStrangerCannotPointHereAreServed) {
  options.hosting.host_names = {"Games.test"};
  options.hosting.local_domains = {"House.example."};
  for (const std::string host :
       {"localhost:9000", "[::1]:8080", "[::1]", "192.0.2.7", "kitchen:8080", "KITCHEN.local.:80",
        "games.test", "kitchen.fritz.box:8080", "kitchen.house.example"}) {
    EXPECT_EQ(get("/api/v1/server", {{"host", host}, {"origin", "https://" + host}}).status, 200)
        << host;
  }
  for (const std::string host :
       {"elsewhere.test", "kitchen.elsewhere.test", "localhost.elsewhere.test",
        "127.0.0.1.elsewhere.test", "localhost:80; x", "", "localhost, other", "attic.fritz.box",
        "notlocalhost"}) {
    EXPECT_EQ(get("/", {{"host", host}}).status, 403) << host;
  }
  // A proxy that names its upstream as the host.
  EXPECT_EQ(get("/api/v1/server", {{"origin", "https://games.test"}}).status, 200);
}

TEST_F(Guards, EveryResponseHasAStrictContentSecurityPolicy) {
  for (const char* target : {"/", "/healthz", "/api/v1/nothing"}) {
    auto headers = get(target).response.headers;
    EXPECT_THAT(headers["Content-Security-Policy"],
                AllOf(HasSubstr("default-src 'self'"), HasSubstr("frame-ancestors 'none'"),
                      Not(HasSubstr("unsafe")), Not(HasSubstr("*"))));
    EXPECT_EQ(headers["X-Content-Type-Options"], "nosniff");
  }
}

TEST_F(Guards, ANameStaysTextAndOutOfADownloadsName) {
  open(
      R"({"game": "chess", "seats": [{"kind": "human", "name": "\"; <b>../x"}, {"kind": "open"}]})");
  EXPECT_EQ(post(path + "/seats", {{"name", "a\r\nX: y"}}).status, 400);
  EXPECT_EQ(post(path + "/seats", {{"name", std::string(41, 'n')}}).status, 413);
  Reply record = get(path + "/record");
  EXPECT_EQ(record.json["seats"][0]["name"], "\"; <b>../x");
  EXPECT_THAT(record.response.headers["Content-Disposition"],
              ::testing::MatchesRegex(R"(attachment; filename="parlour-chess-[0-9a-f]{8}\.json")"));
}

TEST_F(Guards, DeepJsonIsRefusedOverHttpAndOnSockets) {
  limits.json_depth = 3;
  open();
  const std::string deep = R"({"action": [[[1]]]})";
  EXPECT_EQ(send({"POST", "/api/v1/referee", {}, deep}).json["error"]["reason"]["key"],
            "input.too_deep");
  EXPECT_EQ(say_on(*connect(), Json::parse(deep))["error"]["reason"]["key"], "input.too_deep");
}

TEST_F(Guards, TheNumberOfTablesIsLimitedAcrossRestartsAndGamesGoOn) {
  limits.tables = 1;
  open();
  restart();
  EXPECT_EQ(post("/api/v1/tables", {}).status, 429);
  EXPECT_EQ(act(0, "e4").status, 200);
}

TEST_F(Guards, SoIsTheRateOfNewTables) {
  limits.new_tables_per_minute = 1;
  open();
  EXPECT_EQ(post("/api/v1/tables", {}).status, 429);
}

TEST_F(Guards, OneAddressCannotFillTheStoreWithTablesThatNobodyPlaysAt) {
  limits.unplayed_tables_per_day = 2;
  Request another =
      posting("/api/v1/tables",
              R"({"game": "chess", "seats": [{"kind": "human"}, {"kind": "open"}]})"_json);
  for (int count = 0; count < 5; ++count) {
    open();
    act(0, "e4");
  }
  EXPECT_EQ(send(another).status, 201);
  EXPECT_EQ(send(another).status, 201);
  loop.time += 2h;
  EXPECT_EQ(send(another).json["error"]["reason"]["key"], "server.too_many_unplayed");
  another.peer = "192.0.2.7";
  EXPECT_EQ(send(another).status, 201);
}

TEST_F(Guards, AnIpv6NetworkCountsAsOneAddress) {
  limits.requests_per_second = 1;
  const auto from = [&](const char* peer) { return send({"GET", "/", {}, "", peer}).status; };
  EXPECT_EQ(from("2001:db8:0:1::1"), 200);
  EXPECT_EQ(from("2001:db8:0:1::2"), 429);
  EXPECT_EQ(from("2001:db8:0:2::1"), 200);
}

TEST(Ipv6, OnlyTheMachinesOwnNetworksAreNearby) {
  for (const char* near : {"::1", "fe80::1%eth0", "fd12::1"}) EXPECT_TRUE(is_nearby_ipv6(near));
  EXPECT_FALSE(is_nearby_ipv6("2001:db8::1"));
}

TEST_F(Guards, AFileIsCompressedOnlyForThoseWhoAcceptThat) {
  const auto is_compressed = [&](const char* accepted) {
    return get("/", {{"accept-encoding", accepted}}).response.headers.contains("Content-Encoding");
  };
  for (const char* yes : {"gzip", "br, GZIP;q=0.5", "*", "deflate;q=0, gzip"}) {
    EXPECT_TRUE(is_compressed(yes)) << yes;
  }
  for (const char* no : {"", "gzip;q=0", "gzip ; q=0.000, *", "br", "*;q=0", "notgzip"}) {
    EXPECT_FALSE(is_compressed(no)) << no;
  }
}

TEST_F(Guards, AnAddressIsDecodedAndAPageIgnoresItsQuery) {
  open();
  EXPECT_EQ(get(path + "/events?after=%31").json["events"].at(0)["number"], 2);
  EXPECT_EQ(get(path + "/events?after=%3").status, 400);
  EXPECT_EQ(get("/?from={chat}|x").status, 200);
}

TEST_F(Guards, WhatMayTakeSecondsHoldsUpNoQuickQuestion) {
  post("/api/v1/games/snakes/generate", {{"size", 25}});
  post("/api/v1/games/snakes/odds", Json::object());
  post("/api/v1/games/snakes/chances", Json::object());
  post("/api/v1/games/ludo/danger", Json::object());
  post("/api/v1/referee", {{"game", "snakes"}, {"judge", true}});
  EXPECT_EQ(workers.jobs[Lane::long_question], 5);
  EXPECT_EQ(workers.jobs[Lane::quick_question], 0);
}

TEST(QrCode, HasItsMarginOfFourModulesInATerminal) {
  const auto lines = qr_lines("x");
  std::string light;
  for (std::size_t count = 0; count < qr_rows("x").size() + 8; ++count) light += "█";
  EXPECT_THAT(std::vector({lines[0], lines[1], lines.back(), lines.rbegin()[1]}),
              ::testing::Each(light));
  EXPECT_THAT(lines[2], ::testing::StartsWith("████ "));
}

TEST_F(Guards, RequestsAreLimitedByAddressAndOnlyAProxyMayNameAnother) {
  limits.requests_per_second = 1;
  const auto from = [&](const char* peer, const char* forwarded) {
    return send({"GET", "/api/v1/server", {{"x-forwarded-for", forwarded}}, "", peer}).status;
  };
  EXPECT_EQ(from("127.0.0.1", "a"), 200);
  EXPECT_EQ(from("127.0.0.1", "b"), 429);
  options.hosting.behind_proxy = true;
  restart();
  EXPECT_EQ(from("127.0.0.1", "a"), 200);
  EXPECT_EQ(from("127.0.0.1", "a, b"), 200);
  EXPECT_EQ(from("127.0.0.1", "c, b"), 429);
  EXPECT_EQ(from("127.0.0.1", "c, d, b"), 429);
  EXPECT_EQ(from("192.0.2.7", "d"), 200);
  EXPECT_EQ(from("192.0.2.7", "e"), 429);
  options.hosting.proxy_addresses = {"192.0.2.7"};
  restart();
  EXPECT_EQ(from("192.0.2.7", "d"), 200);
  EXPECT_EQ(from("192.0.2.7", "e"), 200);
  EXPECT_EQ(from("192.0.2.8", "f"), 200);
  EXPECT_EQ(from("192.0.2.8", "g"), 429);
}

TEST_F(Guards, OnePlayersFloodDoesNotUseUpAnothersActions) {
  limits.actions_per_second = 2;
  open();
  for (const int status : {403, 403, 429}) EXPECT_EQ(act(1, "e5").status, status);
  EXPECT_EQ(act(0, "e4").status, 200);
  for (int nudge = 0; nudge < 10; ++nudge) ASSERT_EQ(act(0, "nudge").status, 200);
  EXPECT_EQ(act(0, "nudge").status, 429);
}

TEST_F(Guards, SocketMessagesCountAsRequests) {
  limits.requests_per_second = 3;
  open();
  const auto socket = connect();
  say_on(*socket, {{"type", "ping"}}, "pong");
  EXPECT_EQ(say_on(*socket, {{"type", "ping"}})["status"], 429);
}

TEST_F(Guards, TheDefaultsAllowAHundredActionsASecondAtATable) {
  open(
      R"({"game": "ludo", "real_dice": true, "starter": 0, "seats": [{"kind": "human"}, {"kind": "human"}]})");
  for (int roll = 0; roll < 200; ++roll) ASSERT_EQ(act(roll % 2, "roll 1").status, 200);
}

TEST_F(Guards, ThinkingIsCutToTheLimit) {
  limits.thinking_ms = 7;
  // A game that says what it was allowed, so that no test need time it.
  struct Frank final : Game {
    std::unique_ptr<Game> clone() const override { return std::make_unique<Frank>(); }
    const parlour::Setup& setup() const override { return opened; }
    Turn turn() const override { return {0, Awaiting::move}; }
    std::vector<std::string> legal() const override { return {}; }
    std::optional<Result> result() const override { return std::nullopt; }
    JsonText position_text() const override { return {}; }
    JsonObject view_fields() const override { return {}; }
    Checked<Step> move(std::string_view action) override {
      return Step{.action = std::string(action)};
    }
    Step roll(std::span<const int>) override { return {}; }
    Checked<Step> rule(Ruling) override { return Step{}; }
    void follow(const Step&) override {}
    std::string choose(const Thinking& thinking) const override {
      return std::to_string(thinking.limit.count());
    }
    parlour::Setup opened{.sides = {0, 1}};
  };
  static const GameKind frank{.name = "frank",
                              .open = [](const parlour::Setup&) -> Checked<std::unique_ptr<Game>> {
                                return std::make_unique<Frank>();
                              }};
  kinds = {&frank, 1};
  EXPECT_EQ(post("/api/v1/referee", R"({"game": "frank", "suggest": {"millis": 999999}})"_json)
                .json["suggestion"],
            "7");
  open(R"({"game": "frank", "seats": [{"kind": "computer"}, {"kind": "human"}]})");
  Json played;
  while (played.empty()) {
    get("/healthz");
    played = state()["played"];
  }
  EXPECT_EQ(played[0], "7");
}

TEST_F(Guards, QuestionsPastTheQueuesLimitAreRefusedAtOnce) {
  limits.questions = 1;
  has_threads = true;
  static const GameKind slow{.name = "slow",
                             .services = {{"wait", [](const Json&, const std::stop_token& stop) {
                                             std::mutex mutex;
                                             std::unique_lock lock(mutex);
                                             std::condition_variable_any().wait(
                                                 lock, stop, [] { return false; });
                                             return Checked<Json>();
                                           }}}};
  kinds = {&slow, 1};
  int status = 0;
  for (unsigned asked = 0; asked < std::thread::hardware_concurrency() + 4; ++asked) {
    status = std::max(status, begin(posting("/api/v1/games/slow/wait", {}))->status);
  }
  EXPECT_EQ(status, 429);
  EXPECT_EQ(get("/healthz").status, 200);
}

TEST_F(Guards, AClientFolderServesNothingOutsideItself) {
  create_directory(folder.path() / "web");
  write_file(folder.path() / "web/a.txt", "inside");
  write_file(folder.path() / "b.txt", "outside");
  options.client_folder = folder.path() / "web";
  EXPECT_EQ(get("/a.txt").response.body, "inside");
  EXPECT_EQ(get("/../b.txt").status, 404);
  EXPECT_EQ(get("/%2e%2e/b.txt").status, 404);
  EXPECT_EQ(get("/" + (folder.path() / "b.txt").string()).status, 404);
}

}  // namespace
}  // namespace parlour::testing

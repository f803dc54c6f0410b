// A game that the table, the store and the server have never heard of gets all that they offer.
#include "fronts/http_client/http_client.hpp"
#include "server/pig.hpp"
#include "server/test_site.hpp"
#include "table/verify.hpp"

namespace parlour::testing {
namespace {

struct WithPig {
  std::vector<GameKind> box{pig::game_kind()};
};

class FourthGame : protected WithPig, public TestSite {
 protected:
  FourthGame() { kinds = box; }
};

TEST_F(FourthGame, IsRefereed) {
  const Json request = R"({"game": "pig", "rules": {"goal": 9},
      "actions": ["roll 5", "again", "roll 1", "roll 6", "again", "roll 3", "hold"]})"_json;
  const Json reply = post("/api/v1/referee", request).json;
  EXPECT_EQ(reply["banked"], R"([0, 9])"_json);
  EXPECT_EQ(reply["result"]["winners"], R"([1])"_json);
  EXPECT_EQ(post("/api/v1/referee", R"({"game": "pig", "rules": {"gaol": 9}})"_json).status, 400);
}

TEST_F(FourthGame, IsPlayedAgainstTheComputerThroughRestartsToARematch) {
  open(R"({"game": "pig", "rules": {"goal": 30}, "pace_ms": 0,
           "seats": [{"kind": "human", "name": "Ann"}, {"kind": "computer"}]})");
  for (Json now = state(); now["phase"] != "over"; now = state()) {
    pass(1s);
    if (now["seat"] != 0) continue;
    EXPECT_EQ(act(0, "oink").status, 422);
    EXPECT_EQ(act(0, now["awaiting"] == "roll" ? "roll" : "hold").status, 200);
    restart();
  }
  const Json over = state();
  EXPECT_GE(over["banked"][over["result"]["seats"][0].get<int>()], 30);
  EXPECT_GT(verify(kinds, get(path + "/record").json).value().server_rolls, 4);
  const Json held = {{"tables", {{table["id"], {table["host_token"]}}}}};
  EXPECT_EQ(post("/api/v1/shelf/list", held).json["games"][0]["game"], "pig");
  EXPECT_EQ(post("/api/v1/shelf/scoreboard", held).json["players"][0]["name"], "Ann");
  const std::string next = act(0, "offer_rematch").json["next"];
  EXPECT_EQ(get("/api/v1/tables/" + next).json["rules"]["goal"], 30);
}

TEST_F(FourthGame, IsServedOverRealHttp) {
  const auto network = std::move(
      listen({.body_bytes = 1000, .connections = 100, .connections_per_address = 100}).value());
  ErrorStreamLog log;
  Server server(kinds, {}, *network, store, log);
  const std::jthread serving([&](const std::stop_token& stop) {
    const std::stop_callback on_stop(stop, [&] { network->stop(); });
    network->run(server.site.handler());
  });
  const auto posted = [&](const std::string& target, const char* body, const std::string& token) {
    const http_client::Request asking{"POST", "/api/v1/tables" + target, body, token};
    return Json::parse(http_client::fetch({"127.0.0.1", network->port()}, asking).value().body);
  };
  table = posted("", R"({"game": "pig", "real_dice": true, "starter": 0, "rules": {"goal": 6},
                         "seats": [{"kind": "human"}, {"kind": "human"}]})",
                 "");
  const std::string actions = "/" + table["id"].get<std::string>() + "/actions";
  EXPECT_EQ(posted(actions, R"({"action": "roll 6"})", table["tokens"][0])["legal"][0], "hold");
  EXPECT_EQ(posted(actions, R"({"action": "hold"})", table["tokens"][0])["phase"], "over");
}

}  // namespace
}  // namespace parlour::testing

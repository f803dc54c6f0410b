// Who may see and delete which games over HTTP.
#include "archive/archive_site.hpp"

namespace parlour::testing {
namespace {

using Holding = ArchiveSite;

TEST_F(Holding, TheLatestComeFirstAndFiltersNarrowThem) {
  const std::string mated = chess({"Ann", "Zoë"}, fools_mate);
  const std::string ludo = start({{"game", "ludo"}}, {"Ann", "Ben"});
  const std::string begun = chess({"Ben", " ZOË "}, {"e4"});
  EXPECT_EQ(listed(), Json({begun, ludo, mated}));
  EXPECT_EQ(listed({{"count", 2}}), Json::array({begun, ludo}));
  EXPECT_EQ(listed({{"game", "ludo"}}), Json::array({ludo}));
  EXPECT_EQ(listed({{"name", "zoë"}}), Json::array({begun, mated}));

  const Json finished = ask("list", {{"game", "chess"}, {"standing", "finished"}});
  EXPECT_EQ(finished.at("counts"), Json({{"in_play", 1}, {"finished", 1}, {"imported", 0}}));
  EXPECT_EQ(finished.at("names"), Json({"Ann", "Ben", "ZOË"}));
  ASSERT_EQ(finished.at("games").size(), 1);
  EXPECT_TRUE(contains(finished.at("games")[0], Json::parse(R"({"game": "chess", "phase": "over",
      "result": {"winners": ["black"]}, "roles": ["host"], "formats": ["record", "pgn"]})")));
}

TEST_F(Holding, AGameIsListedAndScoredOnlyWithOneOfItsOwnTokens) {
  const std::string first = chess({"Ann", "Ben"}, fools_mate);
  const Json blacks_token = table.at("tokens")[1];
  const std::string second = chess({"Cat", "Dan"}, fools_mate);
  held = {{first, Json::array({"a guess", blacks_token})},
          {second, Json::array({blacks_token, "", second})},
          {"none", Json::array({blacks_token})}};
  const Json answer = ask("list");
  EXPECT_EQ(each(answer.at("games"), "id"), Json::array({first}));
  EXPECT_EQ(answer.at("games").at(0).at("roles"), Json({nullptr, 1}));
  EXPECT_EQ(answer.at("names"), Json::array({"Ann", "Ben"}));
  EXPECT_EQ(each(ask("scoreboard").at("players"), "name"), Json::array({"Ben", "Ann"}));
}

TEST_F(Holding, AFaultyRequestIsRefusedWithItsCause) {
  const std::vector<std::tuple<std::string, int, std::string>> requests{
      {"{}", 401, "tokens"},
      {R"({"tables": ["a"]})", 400, "tokens"},
      {R"({"tables": {"a": [1]}})", 400, "tokens"},
      {R"({"tables": {}, "game": "go"})", 400, "ludo"},
      {R"({"tables": {}, "nam": "Ann"})", 400, "nam"}};
  for (const std::string route : {"list", "scoreboard"}) {
    for (const auto& [body, status, cause] : requests) {
      const Reply reply = post("/api/v1/shelf/" + route, Json::parse(body));
      EXPECT_EQ(reply.status, status) << body;
      EXPECT_THAT(reply.json.at("error").value("message", ""), HasSubstr(cause));
    }
  }
  EXPECT_EQ(send_file("1. e4 *", "short").status, 400);
}

TEST_F(Holding, OnlyTheHostDeletesAndThenTheGameIsGoneForEveryone) {
  const std::string other = chess({"Cat", "Dan"}, {"d4"});
  const std::string id = chess({"Ann", "Ben"}, {"e4"});
  const auto watcher = connect();
  EXPECT_EQ(erase(id, nullptr).status, 401);
  EXPECT_EQ(erase(id, held[other][0]).status, 401);
  EXPECT_EQ(erase(id, table.at("tokens")[0]).status, 403);
  EXPECT_EQ(listed().size(), 2);

  EXPECT_EQ(erase(id, table.at("host_token")).status, 200);
  loop.run_until([&] { return !watcher->last("deleted").is_null(); });
  EXPECT_EQ(act(1, "e5").status, 404);
  EXPECT_EQ(get(path + "/export/pgn").status, 404);
  EXPECT_EQ(get("/api/v1/rooms/" + table.at("code").get<std::string>()).status, 404);
  EXPECT_EQ(erase(id, table.at("host_token")).status, 404);
  restart();
  EXPECT_EQ(listed(), Json::array({other}));
}

TEST_F(Holding, ToBringAGamesRecordGivesNoPowerOverIt) {
  const std::string id = chess({"Ann", "Ben"}, {"e4"});
  held.clear();
  const Json game = bring(exported(id), their_token).at(0);
  EXPECT_EQ(game.at("status"), "already_here");
  EXPECT_EQ(ask("list").at("games").at(0).at("roles"), Json::array({"reader"}));
  for (const Json& token : {game.at("token"), Json(their_token)}) {
    EXPECT_EQ(erase(id, token).status, 401);
    EXPECT_EQ(post(path + "/actions", {{"action", "e5"}}, token).status, 401);
  }
}

TEST_F(Holding, WhoeverImportsAGameMayDeleteItButNotPlayOn) {
  const std::string id = chess({"Ann", "Ben"}, {"e4"});
  EXPECT_EQ(fate(taken_away(id)), "imported");
  EXPECT_EQ(state().at("imported"), true);
  EXPECT_EQ(post(path + "/actions", {{"action", "end"}}, our_token).status, 422);
  EXPECT_EQ(act(1, "e5").status, 401);
  EXPECT_EQ(erase(id, table.at("host_token")).status, 401);
  EXPECT_EQ(erase(id, our_token).status, 200);
}

TEST_F(Holding, EachWhoImportsAGameDeletesOnlyTheirOwnCopy) {
  for (const auto& [first, second] :
       {std::pair(our_token, their_token), {their_token, our_token}}) {
    const std::string id = bring("1. e4 *", our_token).at(0).at("id");
    EXPECT_EQ(bring("1. e4 *", their_token).at(0).at("token"), their_token);
    held = {{id, Json::array({first, second})}};
    EXPECT_EQ(erase(id, first).status, 200);
    EXPECT_EQ(erase(id, first).status, 401);
    EXPECT_EQ(ask("list").at("games").at(0).at("roles"), Json({nullptr, "host"}));
    EXPECT_EQ(erase(id, second).status, 200);
    EXPECT_EQ(get("/api/v1/tables/" + id).status, 404);
  }
}

TEST_F(Holding, OnlyItsHostBringsADeletedGameBack) {
  const std::string id = chess({"Ann", "Ben"}, {"e4"});
  const std::string record = taken_away(id);
  for (const std::string& file : {record, "[ParlourId \"" + id + "\"]\n1. f3 *"}) {
    EXPECT_THAT(fate(file, their_token), HasSubstr("Only its host"));
  }
  EXPECT_EQ(get(path).status, 404);
  EXPECT_EQ(fate(record), "imported");
  EXPECT_EQ(fate(record, their_token), "already_here");
  EXPECT_EQ(erase(id, our_token).status, 200);
  EXPECT_THAT(fate(record, their_token), HasSubstr("Only its host"));
  EXPECT_EQ(get(path).status, 404);
  EXPECT_EQ(fate(record, table.at("host_token")), "imported");
}

TEST_F(Holding, ABodyOfTooManyValuesIsRefusedUnreadButAllTablesMayBeNamed) {
  std::string body = R"({"tables": {"a": [[])";
  for (int count = 0; count < 400'000; ++count) body += ",[]";
  EXPECT_EQ(send({"POST", "/api/v1/shelf/list", {}, body + "]}}"}).status, 413);
  const std::string id = chess({"Ann", "Ben"}, {});
  while (held.size() < 20'000) held[std::to_string(held.size())] = {our_token};
  EXPECT_EQ(listed(), Json::array({id}));
}

TEST_F(Holding, ATableLapsesOnlyIfNothingWasEverPlayedAtIt) {
  const std::string taken_back = chess({"Ann", "Ben"}, {"e4"});
  act(0, "offer_takeback");
  act(1, "accept");
  ASSERT_EQ(state().at("played"), Json::array());
  const std::string unbegun = chess({"Ann", "Ben"}, {});
  restart(std::chrono::days(6));
  pass(2s);
  EXPECT_EQ(listed(), Json::array({unbegun, taken_back}));
  restart(std::chrono::days(2));
  loop.run_until([&] { return listed().size() < 2; });
  EXPECT_EQ(listed(), Json::array({taken_back}));

  limits.tables = 3;
  restart();
  chess({"Ann", "Ben"}, {});
  chess({"Ann", "Ben"}, {});
  restart(2h);
  loop.run_until([&] { return listed().size() == 1; });
}

TEST_F(Holding, TheListFollowsEveryMove) {
  chess({"Ann", "Ben"}, {"e4", "e5", "Nf3"});
  const Json card = ask("list").at("games").at(0);
  EXPECT_EQ(card.at("position"), state().at("position"));
  EXPECT_EQ(card.at("seat"), 1);
}

TEST_F(Holding, AFullDiskLosesNothingAndIsNamed) {
  const std::string id = chess({"Ann", "Ben"}, {"e4"});
  store.disk = FallibleStore::Disk::full;
  EXPECT_EQ(erase(id, table.at("host_token")).status, 503);
  EXPECT_EQ(send_file("1. d4 *").status, 503);
  store.disk = FallibleStore::Disk::sound;
  EXPECT_EQ(act(1, "e5").status, 200);
  EXPECT_EQ(fate("1. d4 *"), "imported");
}

}  // namespace
}  // namespace parlour::testing

// Games are judged by the rules that they began under. Parlour itself wrote the files in format-1/,
// when chess was at revision 1, and they are never changed.
#include "games/common/referee.hpp"
#include "table/played_game.hpp"
#include "table/sitting.hpp"
#include "table/verify.hpp"

namespace parlour::testing {
namespace {

std::vector<Json> old_records() {
  return read_cases("table/format-1/records.jsonl");
}

TEST(Revisions, ResigningToASideThatCannotMateIsADraw) {
  for (const int seat : {0, 1}) {
    Sitting game(R"({"game": "chess", "seats": "hh", "start": "4k3/8/8/8/8/8/Q7/4K3 w - - 0 60"})");
    game.ask(seat, "resign");
    const Json result = game.view()["result"];
    EXPECT_EQ(result["reason"], "resignation");
    EXPECT_EQ(result["seats"], seat == 0 ? "[]"_json : "[0]"_json);
    EXPECT_EQ(say(result["why"].get<Words>()).find("it is a draw") != std::string::npos, seat == 0);
    EXPECT_EQ(game.record()["rules_revision"], 2);
    EXPECT_TRUE(verify(all_games(), game.record()));
  }
}

TEST(Revisions, EveryOldRecordIsSoundAndMayBeImported) {
  for (const Json& record : old_records()) {
    EXPECT_TRUE(verify(all_games(), record, Scrutiny::for_import)) << record["id"];
  }
}

TEST(Revisions, AnOldResignationToALoneKingStaysALoss) {
  const Json record = old_records().front();
  ASSERT_EQ(record["result"]["winners"], R"(["black"])"_json);
  const PlayedGame played = read_record(all_games(), record.dump()).value();
  const auto game = played.kind->open(played.setup).value();
  ASSERT_TRUE(replay_action(played, 0, *game));
  EXPECT_EQ(game->result()->winners, std::vector{1});
  Json request;
  for (const char* name : {"game", "start", "actions", "rules_revision"})
    request[name] = record[name];
  EXPECT_EQ(referee(all_games(), request).value()["result"]["winners"], R"(["black"])"_json);
  request["rules_revision"] = 3;
  EXPECT_EQ(referee(all_games(), request).error().reason.key, "verify.newer");
}

TEST(Revisions, AnOldTablePlaysOnByItsOwnAndItsRematchByTodays) {
  const Json record = old_records().at(1);
  std::vector<std::string> log;
  for (const Json& event : record["events"]) log.push_back(event.dump());
  Sitting game(R"({"game": "chess", "seats": "hh"})");
  game.table = Table(all_games(), log, game.table.secrets());
  game.ask(0, "resign");
  EXPECT_TRUE(game.shows(R"({"result": {"winners": ["black"]}})"));
  EXPECT_TRUE(verify(all_games(), game.record()));
  game.ask(0, "offer_rematch");
  game.ask(1, "accept");
  game.table = game.table.rematch();
  game.ask(0, "resign");
  EXPECT_TRUE(game.shows(R"({"result": {"winners": []}})"));
}

}  // namespace
}  // namespace parlour::testing

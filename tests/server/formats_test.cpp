// Stores and records as each format version wrote them. The fixtures are never changed: a later
// Parlour must open them as they are. All hold the games of format-1/tables.jsonl.
#include "server/test_site.hpp"
#include "store/databases.hpp"
#include "store/postgres/postgres_store.hpp"
#include "store/sqlite/connection.hpp"
#include "table/verify.hpp"

namespace parlour::testing {
namespace {

struct WithOldStores {
  ScratchFolder old;
  std::optional<ScratchDatabase> database;
};

class Formats : protected WithOldStores, public TestSite {
 protected:
  std::filesystem::path unpack(int version) {
    std::filesystem::path file = old.path() / std::to_string(version) / "parlour.db";
    create_directories(file.parent_path());
    sqlite::Connection(file).run_script(
        read_file(fixture("server/format-" + std::to_string(version) + "/store.sql")));
    return file;
  }

  void expect_whole_and_playable() {
    EXPECT_EQ(store.list({.game = "chess"}).size(), 1);
    restart();
    for (const Json& stored : read_cases("server/format-1/tables.jsonl")) {
      path = "/api/v1/tables/" + stored["id"].get<std::string>();
      EXPECT_TRUE(contains(state(), stored["expect"]));
      EXPECT_TRUE(contains(get(path + "/record").json, stored["record"]));
      EXPECT_TRUE(verify(kinds, stored["record"]));
      EXPECT_EQ(post(path + "/actions", {{"action", stored["next"]}}, stored["token"]).status, 200);
    }
    shut_down();
  }

  /// Stores the table again with its last event as a rule that was wrong would have had it.
  void rewrite_last_event(const Json& patch) {
    const std::string id = table["id"];
    Append append = append_for(load_table(kinds, store.load(id).value()), 0);
    auto& log = append.events;
    Json event = Json::parse(log.back());
    event.merge_patch(patch);
    event["hash"] = hash_of_event(Json::parse(log.end()[-2])["hash"].get<std::string>(), event);
    log.back() = event.dump();
    append.after = static_cast<int>(log.size());
    append.replaces = true;
    ASSERT_TRUE(store.append(std::vector<Change>{{append}}).at(0));
  }
};

TEST_F(Formats, AStoreOfEachVersionOpensWholeAndItsGamesGoOn) {
  for (int version = 1; version <= store_format_version; ++version) {
    store.reopen(unpack(version).parent_path());
    expect_whole_and_playable();
  }
}

TEST_F(Formats, ATableThatWasStoredToBeKeptForEverDoesNotLapse) {
  open();
  shut_down();
  const StoredTable unplayed = store.load(table["id"].get<std::string>()).value();
  const auto file = unpack(2);
  {
    sqlite::Connection earlier(file);
    earlier.run("INSERT INTO tables VALUES (99, ?, 'chess', '', ?, 0, 1, NULL, ?, '')",
                {table["id"].get<std::string>(), std::int64_t{unplayed.version}, unplayed.secrets});
    for (std::int64_t number = 0; const std::string& event : unplayed.events) {
      earlier.run("INSERT INTO events VALUES (99, ?, ?, NULL)", {++number, event});
    }
  }
  store.reopen(file.parent_path());
  restart(24h * 30);
  pass(2s);
  EXPECT_EQ(get(path).status, 200);
}

TEST_F(Formats, EachIsRestoredAsABackupAndLeftAsItWas) {
  for (int version = 1; version <= store_format_version; ++version) {
    const auto file = unpack(version);
    const std::string before = read_file(file);
    store.reopen(file.parent_path() / "restored");
    store.copy_in(tables_of(*read_backup(file, summariser(kinds))));
    EXPECT_EQ(read_file(file), before);
    expect_whole_and_playable();
  }
}

TEST_F(Formats, ADatabaseOfEachVersionOpensWholeAndItsGamesGoOn) {
  SKIP_WITHOUT_POSTGRES();
  for (int version = 1; version <= postgres_format_version; ++version) {
    postgres::Connection loading(database.emplace().url());
    std::istringstream script(
        read_file(fixture("server/postgres-" + std::to_string(version) + "/store.sql")));
    for (std::string statement; std::getline(script >> std::ws, statement, ';');) {
      loading.query(statement.c_str());
    }
    EXPECT_EQ(read_postgres_store(database->url(), summariser(kinds))->list({.name = "zoë"}).size(),
              1);
    postgres::Rows format = loading.query("SELECT version FROM parlour.format");
    EXPECT_EQ(format.next() ? format.number(0) : 0, version) << "Reading must change nothing.";
    store.use(open_postgres_store(database->url(), summariser(kinds)));
    expect_whole_and_playable();
  }
}

TEST_F(Formats, AGamePlayedUnderARuleSinceCorrectedOpensAsItWasPlayedAndGoesOn) {
  const Json cases = R"([
    ["chess", "e4", {"action": "e5", "position":
        {"fen": "rnbqkbnr/pppppppp/8/4P3/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"}}],
    ["snakes", "roll", {"position": {"squares": [97, 0], "turn": 1}}],
    ["ludo", "roll", {"position": {"pieces": {"red": [-1, -1, -1, 40]}}}]])"_json;
  const GameKinds earlier = kinds;
  std::vector<GameKind> corrected(kinds.begin(), kinds.end());
  for (GameKind& kind : corrected) ++kind.rules_revision;
  for (const Json& one : cases) {
    kinds = earlier;
    restart();
    const Json people = {{{"kind", "human"}}, {{"kind", "human"}}};
    Json request = {{"game", one[0]}, {"seats", people}};
    if (one[1] == "roll") request["starter"] = 0;
    open(request.dump());
    act(0, one[1]);
    shut_down();
    rewrite_last_event(one[2]);
    kinds = corrected;
    const Json now = state();
    EXPECT_TRUE(contains(now["position"], one[2]["position"]));
    EXPECT_EQ(act(now["seat"], now["awaiting"] == "roll" ? "roll" : now["legal"][0]).status, 200);
    const Json record = get(path + "/record").json;
    EXPECT_FALSE(verify(earlier, record));
    EXPECT_FALSE(verify(corrected, record)) << "No revision of the rules allows it.";
  }
  shut_down();
}

}  // namespace
}  // namespace parlour::testing

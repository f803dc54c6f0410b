#include <gmock/gmock.h>

#include "load/parlour_talk.hpp"
#include "load/serving.hpp"
#include "store/databases.hpp"
#include "store/sqlite.hpp"

namespace parlour::testing {
namespace {

class StoreCommand : public ::testing::Test {
 protected:
  /// A game of each kind, with one move in the first.
  void SetUp() override {
    const Serving server(data);
    table = load::open_table(server.port(), "chess");
    path = " /api/v1/tables/" + table["id"].get<std::string>();
    moved = server.call("POST" + path + "/actions", move, table["tokens"][0]);
    for (const char* game : {"ludo", "snakes"}) (void)load::open_table(server.port(), game);
  }

  void expect_to_play_on(const std::string& place) const {
    const Serving server(place);
    EXPECT_EQ(server.call("POST" + path + "/actions", move, table["tokens"][0]), moved);
    EXPECT_EQ(server.call("POST" + path + "/actions", {{"action", "e5"}}, table["tokens"][1])["ok"],
              true);
  }

  static void expect_refusal(const std::vector<std::string>& words, const std::string& part) {
    const Ran ran = run_parlour(words);
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, ::testing::HasSubstr(part));
    EXPECT_THAT(ran.err, ::testing::Not(::testing::HasSubstr("hunter2")));
  }

  ScratchFolder scratch;
  std::string data = scratch.path() / "data";
  std::string file = scratch.path() / "backup.db";
  Json move = {{"action", "e4"}, {"request_id", "r"}};
  Json table;
  Json moved;
  std::string path;
};

TEST_F(StoreCommand, ABackupIsPrivateAndRestoresTokensAndRequests) {
  EXPECT_EQ(run_parlour({"store", "backup", file, "--data", data}).out,
            "3 games are now in " + file + ".\n");
  EXPECT_EQ(static_cast<int>(std::filesystem::status(file).permissions()), 0600);
  EXPECT_EQ(run_parlour({"store", "restore", file, "--data", data + "2"}).status, 0);
  expect_to_play_on(data + "2");
}

TEST_F(StoreCommand, NothingIsReplacedAndNoMistakePassesForSuccess) {
  expect_refusal({"store", "backup", data + "/parlour.db", "--data", data}, "is there already");
  expect_refusal({"store", "backup", file, "--data", data + "x"}, "no saved games");
  expect_refusal({"store", "check", "--data", data + "x"}, "no saved games");
  expect_refusal({"store", "backup", data + "/x/y", "--data", data}, "No backup was written");
  expect_refusal({"store", "restore", file, "--data", data + "2"}, "cannot be read as a backup");
  run_parlour({"store", "backup", file, "--data", data});
  expect_refusal({"store", "restore", file, "--data", data}, "has games already");
  const std::string whole = read_file(file);
  write_file(file, whole.substr(0, whole.size() / 2));
  expect_refusal({"store", "restore", file, "--data", data + "2"}, "cannot be read as a backup");
  write_file(file, whole);
  sqlite::Connection(file).run_script("PRAGMA user_version = 99");
  expect_refusal({"store", "restore", file, "--data", data + "2"}, "newer Parlour");
  EXPECT_FALSE(std::filesystem::exists(data + "2"));
}

TEST_F(StoreCommand, CheckNamesEachDamagedGameEvenIfItStillReadsWell) {
  EXPECT_EQ(run_parlour({"store", "check", "--data", data}).status, 0);
  sqlite::Connection(data + "/parlour.db").run_script(R"(
      UPDATE events SET event = replace(event, 'One', 'Eno') WHERE table_key = 1;
      DELETE FROM events WHERE table_key = 2 AND number = (SELECT version FROM tables WHERE key = 2))");
  const Ran ran = run_parlour({"store", "check", "--data", data, "--json"});
  EXPECT_EQ(ran.status, 1);
  const Json damaged = Json::parse(ran.out)["damaged"];
  ASSERT_EQ(damaged.size(), 2);
  EXPECT_EQ(damaged[0], (Json{{"id", table["id"]}, {"cause", "event 1 is not as it was written"}}));
  EXPECT_EQ(damaged[1]["cause"], "events are missing");
}

TEST_F(StoreCommand, TheLogIsLinesOfJsonWithNoToken) {
  sqlite::Connection(data + "/parlour.db").run_script("UPDATE events SET event = '{'");
  Serving server(data, {"--port=0", "--log-json"}, file);
  for (int count = 0; count < 30; ++count) {
    EXPECT_EQ(server.call("POST" + path + "/actions", move, table["tokens"][0])["ok"], false);
  }
  server.end(SIGTERM);
  std::vector<std::string> events;
  std::istringstream log(read_file(file));
  for (std::string line; std::getline(log, line);) events.push_back(Json::parse(line).at("event"));
  EXPECT_THAT(events, ::testing::IsSupersetOf({"serving", "table_damaged", "stopped"}));
  EXPECT_LT(events.size(), 30);
  EXPECT_EQ(log.str().find(table["tokens"][0].get<std::string>()), std::string::npos);
}

TEST_F(StoreCommand, GamesMoveToADatabaseAndBackByABackup) {
  SKIP_WITHOUT_POSTGRES();
  const ScratchDatabase database;
  const std::vector<std::string> moving{"store", "move",       "--data",
                                        data,    "--database", database.url()};
  {
    const Serving running(data);
    expect_refusal(moving, "Another Parlour");
  }
  EXPECT_EQ(run_parlour(moving).status, 0);
  expect_refusal(moving, "has games already");
  EXPECT_EQ(run_parlour({"games", "export", "--all", "--database", database.url()}).out,
            run_parlour({"games", "export", "--all", "--data", data}).out);
  EXPECT_EQ(run_parlour({"store", "backup", file, "--database", database.url()}).status, 0);
  expect_to_play_on(database.url());
  EXPECT_EQ(run_parlour({"store", "restore", file, "--data", data + "2"}).status, 0);
  expect_to_play_on(data + "2");
}

TEST_F(StoreCommand, ADatabaseThatCannotBeHadIsNamedWithoutItsPassword) {
  const auto checking = [](const std::string& url) {
    return std::vector<std::string>{"store", "check", "--database", url};
  };
  expect_refusal(checking("postgresql://me:hunter2@/games?host=" + data), "Cannot reach");
  expect_refusal(checking("postgresql://me:hunter2%zz@/games?host=" + data), "takes a URL");
  expect_refusal(checking("postgresql://me:a/hunter2@/games?host=" + data), "takes a URL");
  expect_refusal(checking("host=" + data + " password=hunter2"), "takes a URL");
}

}  // namespace
}  // namespace parlour::testing

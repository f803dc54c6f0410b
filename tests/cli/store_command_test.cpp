#include <gmock/gmock.h>
#include <sys/stat.h>
#include <unistd.h>

#include "load/parlour_talk.hpp"
#include "load/serving.hpp"
#include "store/databases.hpp"
#include "store/sqlite/connection.hpp"
#include "table/secrets.hpp"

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
    Json repeated = server.call("POST" + path + "/actions", move, table["tokens"][0]);
    repeated["version"] = moved["version"];  // A restore adds an event.
    EXPECT_EQ(repeated, moved);
    EXPECT_EQ(server.call("POST" + path + "/actions", {{"action", "e5"}}, table["tokens"][1])["ok"],
              true);
  }

  static void expect_refusal(const std::vector<std::string>& words, const std::string& part) {
    const Ran ran = run_parlour(words);
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, ::testing::HasSubstr(part));
    EXPECT_THAT(ran.err, ::testing::Not(::testing::HasSubstr("hunter2")));
  }

  /// Flips a bit wherever the store's file has these bytes, or only at the last such place.
  void flip_bit(const std::string& bytes, bool only_last = false) const {
    sqlite::Connection(data + "/parlour.db").run_script("PRAGMA wal_checkpoint(TRUNCATE)");
    std::string file_bytes = read_file(data + "/parlour.db");
    ASSERT_NE(file_bytes.rfind(bytes), std::string::npos);
    for (auto at = file_bytes.rfind(bytes); at != std::string::npos;
         at = only_last ? std::string::npos : file_bytes.rfind(bytes)) {
      file_bytes[at + bytes.size() - 1] ^= 1;
    }
    write_file(data + "/parlour.db", file_bytes);
  }

  [[nodiscard]] Json json_of(std::vector<std::string> words) const {
    words.insert(words.end(), {"--data", data, "--json"});
    return Json::parse(run_parlour(words).out);
  }

  /// Runs the command that follows with a copy of `data` at `disk`, which is then spoilt.
  [[nodiscard]] std::vector<std::string> on_own_disk(const std::string& spoil) const {
    std::filesystem::create_directories(disk);
    return {*find_peer("unshare"),
            "-rm",
            "sh",
            "-c",
            R"(mount -t tmpfs -o size=24m none "$1" && cp "$0"/* "$1" && ()" + spoil +
                R"(); shift; exec "$@")",
            data,
            disk};
  }
  [[nodiscard]] Ran run_on_own_disk(const std::string& spoil,
                                    const std::vector<std::string>& words) const {
    auto command = on_own_disk(spoil);
    command.push_back(parlour_program());
    command.insert(command.end(), words.begin(), words.end());
    command.insert(command.end(), {"--data", disk});
    return run_program(command.front(), {command.begin() + 1, command.end()});
  }
  static bool can_mount() {
    const auto unshare = find_peer("unshare");
    return unshare &&
           run_program(*unshare, {"-rm", "mount", "-t", "tmpfs", "none", "/mnt"}).status == 0;
  }
  static inline const std::string full = R"(cat /dev/zero >"$1/filler" 2>/dev/null)";
  static inline const std::string read_only = R"(mount -o remount,bind,ro "$1")";

  ScratchFolder scratch;
  std::string disk = scratch.path() / "disk";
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

TEST_F(StoreCommand, AFlippedBitInASummaryIsFoundAndCostsNothingElse) {
  const std::string records = run_parlour({"games", "export", "--all", "--data", data}).out;
  flip_bit(R"("imported":f)", true);
  EXPECT_EQ(json_of({"store", "check"})["damaged"].at(0)["cause"],
            "its summary is not as it was written");
  const Ran listing = run_parlour({"games", "list", "--data", data});
  EXPECT_EQ(std::ranges::count(listing.out, '\n'), 4);
  EXPECT_THAT(listing.out, ::testing::HasSubstr("damaged"));
  EXPECT_EQ(run_parlour({"games", "export", "--all", "--data", data}).out, records);
  EXPECT_EQ(json_of({"store", "salvage", file}), R"({"ok": true, "games": 3, "damaged": []})"_json);
  data += "2";
  EXPECT_EQ(json_of({"store", "restore", file})["games"], 3);
  EXPECT_EQ(json_of({"store", "check"})["ok"], true);
}

TEST_F(StoreCommand, AFlippedBitInSecretsIsFoundAndTheRecordIsSalvaged) {
  flip_bit(hash_of_token(table["host_token"].get<std::string>()));
  EXPECT_EQ(
      json_of({"store", "check"})["damaged"],
      Json::array({{{"id", table["id"]}, {"cause", "its secrets are not as they were written"}}}));
  EXPECT_EQ(json_of({"store", "salvage", file})["damaged"].at(0)["outcome"], "record_only");
}

TEST_F(StoreCommand, AFlippedBitInAnIndexIsFound) {
  flip_bit(table["id"].get<std::string>() + "chess" + '\0');
  const Json checked = json_of({"store", "check"});
  EXPECT_EQ(checked["ok"], false);
  EXPECT_THAT(checked["flaws"].dump(), ::testing::HasSubstr("index"));
  EXPECT_EQ(json_of({"store", "salvage", file})["games"], 3);
}

TEST_F(StoreCommand, AnEmptyFileIsNoStore) {
  write_file(data + "/parlour.db", "");
  expect_refusal({"store", "check", "--data", data}, "it is empty");
  expect_refusal({"store", "backup", file, "--data", data}, "it is empty");
}

TEST_F(StoreCommand, AStoreThatIsCutShortIsSalvagedAsFarAsItGoes) {
  std::string games;
  for (int round = 0; round < 60; ++round) {
    games += "[Round \"" + std::to_string(round) + "\"]\n1. f3 e5 2. g4 Qh4# 0-1\n\n";
  }
  ASSERT_EQ(run_parlour({"games", "import", "-", "--data", data}, games).status, 0);
  const std::string records = run_parlour({"games", "export", "--all", "--data", data}).out;
  std::filesystem::resize_file(data + "/parlour.db",
                               std::filesystem::file_size(data + "/parlour.db") * 3 / 4);
  expect_refusal({"store", "check", "--data", data}, "parlour store salvage");
  EXPECT_GT(json_of({"store", "salvage", file})["games"], 35);
  data += "2";
  EXPECT_EQ(json_of({"store", "restore", file})["ok"], true);
  EXPECT_EQ(json_of({"store", "check"})["ok"], true);
  std::istringstream saved(
      run_parlour({"games", "export", "--all", "--standing=imported", "--data", data}).out);
  for (std::string record; std::getline(saved, record);)
    EXPECT_NE(records.find(record), std::string::npos);
  expect_to_play_on(data);
}

TEST_F(StoreCommand, ABackupThatFailsLeavesNothing) {
  std::filesystem::create_directory(disk);
  const Ran ran =
      run_program("/bin/sh", {"-c", R"(ulimit -f 70; exec "$@")", "sh", parlour_program(), "store",
                              "backup", disk + "/backup.db", "--data", data});
  EXPECT_THAT(ran.err, ::testing::HasSubstr("No backup was written"));
  EXPECT_TRUE(std::filesystem::is_empty(disk));
}

TEST_F(StoreCommand, AFullOrReadOnlyDiskIsStillRead) {
  if (!can_mount()) GTEST_SKIP() << "No file system can be mounted here";
  const auto expect_to_read = [&](const std::string& spoil) {
    const Ran exported = run_on_own_disk(spoil, {"games", "export", "--all"});
    EXPECT_EQ(exported.err, "");
    EXPECT_EQ(run_on_own_disk(spoil, {"store", "backup", file}).err, "");
    EXPECT_TRUE(std::filesystem::remove(file));
    const Serving server(disk, {"--port=0"}, {}, on_own_disk(spoil));
    const Json record = Json::parse(exported.out.substr(0, exported.out.find('\n')));
    EXPECT_EQ(
        server.call("GET /api/v1/tables/" + record["id"].get<std::string>() + "/export/record"),
        record);
    const Json held = {{table["id"].get<std::string>(), Json::array({table["host_token"]})}};
    EXPECT_EQ(server.call("POST /api/v1/shelf/list", {{"tables", held}})["ok"], true);
  };
  // As a kill leaves it, with a log, and then as a stop does, and then in the format before.
  for (int stage = 0; stage < 3; ++stage) {
    std::filesystem::remove(data + "/parlour.db-shm");
    for (const std::string& spoil : {full, read_only}) expect_to_read(spoil);
    Serving(data).end(SIGTERM);
    std::filesystem::remove(data + "/parlour.reserve");
    if (stage == 1)
      write_file(data + "/parlour.db", read_file(fixture("server/format-2/imported.db")));
  }
}

TEST_F(StoreCommand, DeletingOnAFullDiskMakesRoomToPlay) {
  if (!can_mount()) GTEST_SKIP() << "No file system can be mounted here";
  const Json other = load::open_table(Serving(data).port(), "chess");
  Serving(data).end(SIGTERM);
  EXPECT_EQ(run_on_own_disk(full, {"games", "delete", "--all", "--yes"}).out, "Deleted 4 games.\n");
  const Serving server(disk, {"--port=0"}, {}, on_own_disk(full));
  const auto open_one = [&] {
    return server.call(
        "POST /api/v1/tables",
        R"({"game": "chess", "seats": [{"kind": "human"}, {"kind": "human"}]})"_json);
  };
  std::vector<Json> opened{other};
  while (opened.back()["ok"] == true && opened.size() < 2000) opened.push_back(open_one());
  EXPECT_EQ(opened.back()["error"]["reason"]["key"], "server.disk_full");
  for (const Json& one : std::span(opened).first(std::min<std::size_t>(10, opened.size() - 1))) {
    EXPECT_EQ(server.call("DELETE /api/v1/tables/" + one["id"].get<std::string>(), {},
                          one["host_token"])["ok"],
              true);
  }
  EXPECT_EQ(server.call("POST" + path + "/actions", {{"action", "e5"}}, table["tokens"][1])["ok"],
            true);
}

TEST_F(StoreCommand, ACommandDeletesThroughAServerThatStartedOnAFullDisk) {
  if (!can_mount()) GTEST_SKIP() << "No file system can be mounted here";
  Serving(data).end(SIGTERM);
  auto command = on_own_disk(full);
  command.insert(command.end(), {"sh", "-c", R"("$0" serve --port=0 --data "$1" >"$2" 2>&1 &
      until [ -s "$2" ]; do sleep 0.05; done; "$0" games delete --all --yes --data "$1"; kill $!; wait)",
                                 parlour_program(), disk, file});
  EXPECT_EQ(run_program(command.front(), {command.begin() + 1, command.end()}).out,
            "Deleted 3 games.\n");
}

TEST_F(StoreCommand, RollsAfterARestoreAreNotThoseThatWereSeen) {
  const Json game = Serving(data).call(
      "POST /api/v1/tables",
      R"({"game": "snakes", "starter": 0, "seats": [{"kind": "human"}, {"kind": "human"}]})"_json);
  const std::string at = " /api/v1/tables/" + game["id"].get<std::string>();
  const auto link_of_next_roll = [&](const std::string& place) {
    const Serving server(place);
    EXPECT_EQ(server.call("POST" + at + "/actions", {{"action", "roll"}}, game["tokens"][0])["ok"],
              true);
    return server.call("GET" + at + "/record")["events"].back()["proof"].at("link");
  };
  run_parlour({"store", "backup", file, "--data", data});
  std::set<Json> links{link_of_next_roll(data)};
  std::optional<ScratchDatabase> database;
  std::vector<std::vector<std::string>> places{{"--data", data + "2"}, {"--data", data + "3"}};
  if (std::getenv("PARLOUR_TEST_DATABASE") != nullptr)
    places.push_back({"--database", database.emplace().url()});
  for (const auto& place : places) {
    run_parlour({"store", "restore", file, place[0], place[1]});
    EXPECT_TRUE(links.insert(link_of_next_roll(place[1])).second);
    EXPECT_EQ(run_parlour({"store", "check", place[0], place[1]}).status, 0);
  }
}

TEST_F(StoreCommand, WhatRootRestoresBelongsToTheFoldersOwner) {
  constexpr uid_t service = 61'234;
  std::filesystem::create_directory(disk);
  if (chown(disk.c_str(), service, service) != 0) GTEST_SKIP() << "It needs root";
  run_parlour({"store", "backup", file, "--data", data});
  EXPECT_EQ(run_parlour({"store", "restore", file, "--data", disk}).status, 0);
  for (const auto& made : std::filesystem::directory_iterator(disk)) {
    struct stat found{};
    stat(made.path().c_str(), &found);
    EXPECT_EQ(found.st_uid, service) << made.path();
  }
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

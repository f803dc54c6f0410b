// Real servers under load while things go wrong. Each test ends by checking every answered action
// against the stored records.
#include <gmock/gmock.h>
#include <sys/resource.h>

#include <deque>
#include <future>

#include "fronts/server/machine.hpp"
#include "games/registry/registry.hpp"
#include "load/serving.hpp"
#include "load/trial.hpp"
#include "server/raw_socket.hpp"
#include "store/databases.hpp"
#include "support/patience.hpp"

namespace parlour::testing {
namespace {

using namespace std::chrono_literals;

class UnderLoad : public ::testing::Test {
 protected:
  /// Below the ports that the system hands out, so that it stays free while its server is down.
  static int serve_on_a_lasting_port(std::optional<Serving>& server, const std::string& place) {
    for (int tries = 0;; ++tries) {
      const int port = 20'000 + static_cast<int>(std::random_device()() % 10'000);
      try {
        return server.emplace(place, on_port(port)).port();
      } catch (const std::runtime_error&) {
        if (tries == 5) throw;
      }
    }
  }
  static std::vector<std::string> on_port(int port) { return {"--port=" + std::to_string(port)}; }

  /// Plays until `faults` is done, which runs on a thread of its own.
  load::Figures play(std::vector<int> ports, const std::function<void()>& faults) {
    std::stop_source stop;
    auto meddling = std::async(std::launch::async, [&] {
      const std::shared_ptr<void> ends_play(nullptr, [&](void*) { stop.request_stop(); });
      faults();
    });
    const auto on_move = [&] {
      ++moves;
      if (watch) watch();
    };
    load::Figures figures = trial->play(
        {.ports = std::move(ports), .length = 1h, .on_move = on_move, .stop = stop.get_token()});
    meddling.get();
    EXPECT_EQ(figures.stuck_tables, 0) << describe(figures);
    return figures;
  }

  void await_moves(std::int64_t count) {
    await([&, wanted = moves + count] { return moves >= wanted; });
  }

  void expect_all_stored(const Serving& server) {
    const load::Audited audited = trial->audit(all_games(), server.port());
    EXPECT_THAT(audited.faults, ::testing::IsEmpty());
    EXPECT_EQ(audited.actions, moves);
    std::cout << describe(audited);
  }

  const std::vector<std::string> games{"chess", "ludo", "snakes"};
  ScratchFolder folder;
  std::optional<load::Trial> trial;
  std::atomic<std::int64_t> moves = 0;
  std::function<void()> watch;  ///< Called after each move, where it may look at the tables.
};

TEST_F(UnderLoad, KillsAtRandomMomentsLoseAndDoubleNothing) {
  const char* asked = std::getenv("PARLOUR_KILLS");
  std::optional<Serving> server;
  const int port = serve_on_a_lasting_port(server, folder.path());
  trial.emplace(port, 24, games, 1);
  const auto figures = play({port}, [&] {
    std::minstd_rand random(1);  // NOLINT(bugprone-random-generator-seed): the same each time.
    for (int kills = asked == nullptr ? 6 : std::stoi(asked); kills > 0; --kills) {
      await_moves(1 + static_cast<int>(random() % 150));
      std::this_thread::sleep_for(std::chrono::microseconds(random() % 3000));
      server.emplace(folder.path(), on_port(port));
    }
    await_moves(50);
  });
  EXPECT_GT(figures.error_count(), 0) << "No kill was felt.";
  expect_all_stored(*server);
}

TEST_F(UnderLoad, TheAuditFindsALostADoubledOrAChangedAction) {
  const Serving server(folder.path());
  trial.emplace(server.port(), 1, games, 1);
  play({server.port()}, [&] { await_moves(5); });
  const load::Testimony told = trial->tables().front().games().front();
  const auto fault_with = [&](const std::function<void(load::Testimony&)>& change) {
    load::Testimony changed = told;
    change(changed);
    return load::audit(all_games(), server.port(), changed).has_value();
  };
  EXPECT_FALSE(fault_with([](auto&) {}));
  EXPECT_TRUE(fault_with([](auto& one) { one.events.push_back(1); }));
  EXPECT_TRUE(fault_with([](auto& one) { one.answered.pop_back(); }));
  EXPECT_TRUE(fault_with([](auto& one) { ++one.events.back(); }));
  EXPECT_TRUE(fault_with(
      [](auto& one) { one.answered[0].action = one.answered[0].action == "a3" ? "h3" : "a3"; }));
}

TEST_F(UnderLoad, TenThousandClientsReconnectAtOnce) {
  if (allow_many_connections() < 11'000) GTEST_SKIP() << "A process here may open too few files.";
  std::optional<Serving> server;
  const int port = serve_on_a_lasting_port(server, folder.path());
  trial.emplace(port, 5000, games, 1);
  const auto figures = play({port}, [&] {
    await_moves(5000);
    server.emplace(folder.path(), on_port(port));
    await_moves(10'000);
  });
  EXPECT_GE(figures.error_count(), 10'000);
  expect_all_stored(*server);
}

TEST_F(UnderLoad, GamesGoOnWhileThereAreNoFileDescriptorsLeft) {
  const Serving server(folder.path(), {"--port=0"}, {}, {"prlimit", "--nofile=128"});
  trial.emplace(server.port(), 6, std::vector<std::string>{"ludo"}, 1);
  play({server.port()}, [&] {
    await_moves(10);
    std::deque<RawSocket> crowd;
    for (int count = 0; count < 200; ++count) crowd.emplace_back(server.port());
    EXPECT_THAT(crowd[75].read_until("}"), ::testing::HasSubstr("as many connections"));
    await_moves(100);
  });
  EXPECT_EQ(server.call("GET /healthz")["ok"], true);
  expect_all_stored(server);
}

TEST_F(UnderLoad, ADiskThatFillsRefusesMovesUntilThereIsRoom) {
  const Serving server(folder.path());
  trial.emplace(server.port(), 6, games, 1);
  const auto limit_files = [&](rlim_t bytes) {
    const rlimit limit{bytes, RLIM_INFINITY};
    prlimit(server.id(), RLIMIT_FSIZE, &limit, nullptr);
  };
  play({server.port()}, [&] {
    await_moves(10);
    limit_files(1);  // With any room at all, the store empties its log and goes on.
    await([&] { return server.call("GET /healthz")["ok"] == false; });
    EXPECT_EQ(server.call("GET /healthz")["error"]["reason"]["key"], "server.disk_full");
    limit_files(RLIM_INFINITY);
    await_moves(100);
  });
  expect_all_stored(server);
}

TEST_F(UnderLoad, ABackupHoldsAllThatWasAnsweredBeforeItBegan) {
  const Serving server(folder.path() / "live");
  trial.emplace(server.port(), 24, games, 1);
  const std::string file = folder.path() / "backup";
  std::int64_t before = 0;
  const auto figures = play({server.port()}, [&] {
    await_moves(500);
    before = moves;
    EXPECT_EQ(run_parlour({"store", "backup", file, "--data", folder.path() / "live"}).status, 0);
    await_moves(50);
  });
  EXPECT_EQ(figures.error_count(), 0);
  expect_all_stored(server);

  const std::string copy = folder.path() / "copy";
  EXPECT_EQ(run_parlour({"store", "restore", file, "--data", copy}).status, 0);
  EXPECT_EQ(run_parlour({"store", "check", "--data", copy}).status, 0);
  std::int64_t restored = 0;
  std::istringstream records(run_parlour({"games", "export", "--all", "--data", copy}).out);
  for (std::string line; std::getline(records, line);) {
    const Json record = Json::parse(line);
    restored += std::ssize(record["actions"]) + std::ssize(record["starter_rolls"]);
  }
  EXPECT_GE(restored, before);
}

TEST_F(UnderLoad, SigtermAnswersAllThatWasStoredAndLeavesOneFile) {
  std::optional<Serving> server;
  const int port = serve_on_a_lasting_port(server, folder.path());
  trial.emplace(port, 24, games, 1);
  play({port}, [&] {
    await_moves(200);
    const RawSocket listener(port);
    listener.send("GET /api/v1/tables/" + load::open_table(port, "ludo")["id"].get<std::string>() +
                  "/events HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\n"
                  "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
                  "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n");
    (void)listener.read_until("watchers");
    EXPECT_EQ(server->end(SIGTERM), 0);
    EXPECT_THAT(listener.read_until(), ::testing::EndsWith("\x88\x02\x03\xe9"));  // 1001.
    EXPECT_FALSE(exists(folder.path() / "parlour.db-wal"));
    server.emplace(folder.path(), on_port(port));
    await_moves(50);
  });
  expect_all_stored(*server);
}

TEST_F(UnderLoad, TwoServersFinishTheirGamesThoughEachIsKilledAndTheDatabaseCrashes) {
  SKIP_WITHOUT_POSTGRES();
  OwnPostgres database;
  std::array<std::optional<Serving>, 2> servers;
  const std::vector ports{serve_on_a_lasting_port(servers[0], database.url),
                          serve_on_a_lasting_port(servers[1], database.url)};
  trial.emplace(ports[0], 6, std::vector<std::string>{"snakes"}, 1);
  std::atomic<bool> faults_over = false;
  std::atomic<bool> all_finished = false;
  std::vector<std::size_t> games_then;
  watch = [&] {
    if (!faults_over) return;
    std::vector<std::size_t> now;
    for (const auto& table : trial->tables()) now.push_back(table.games().size());
    if (games_then.empty()) games_then = now;
    all_finished = std::ranges::equal(now, games_then, std::greater());
  };
  play(ports, [&] {
    for (const int one : {0, 1}) {
      await_moves(60);
      database.crash();
      database.start();
      await_moves(60);
      servers[one].reset();
      await_moves(60);
      servers[one].emplace(database.url, on_port(ports[one]));
    }
    faults_over = true;
    await([&] { return all_finished.load(); });
  });
  for (const auto& server : servers) expect_all_stored(*server);
}

}  // namespace
}  // namespace parlour::testing

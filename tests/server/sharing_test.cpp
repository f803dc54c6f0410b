// One server on PostgreSQL, with the test itself as the other, so that every race has a set order.
#include <future>

#include "server/test_site.hpp"
#include "store/databases.hpp"
#include "store/postgres/postgres_store.hpp"
#include "support/patience.hpp"

namespace parlour::testing {
namespace {

class DeafStore final : public ForwardingStore {
 public:
  using ForwardingStore::ForwardingStore;
  std::shared_ptr<void> listen(const std::function<void(Notices)>& /*hear*/) override {
    return nullptr;
  }
  std::vector<bool> append(std::span<const Change> changes) override {
    if (before_append) std::exchange(before_append, nullptr)();
    return real_->append(changes);
  }

  std::function<void()> before_append;
};

struct WithDatabases {
  std::optional<ScratchDatabase> database;
  std::optional<OwnPostgres> own;
};

class Sharing : protected WithDatabases, public TestSite {
 protected:
  void SetUp() override { SKIP_WITHOUT_POSTGRES(); }

  /// No notice reaches the server.
  DeafStore& share(const std::string& url) {
    other = open_postgres_store(url);
    auto made = std::make_unique<DeafStore>(open_postgres_store(url));
    DeafStore& deaf = *made;
    store.use(std::move(made));
    return deaf;
  }

  void play_elsewhere(const Actor& actor, const Ask& ask) {
    const StoredTable stored = other->load(table["id"].get<std::string>()).value();
    Table there = load_table(kinds, stored);
    ASSERT_TRUE(there.handle(actor, {ask}, loop.time));
    ASSERT_TRUE(other->append(std::vector<Change>{{append_for(there, stored.version)}}).at(0));
  }

  std::unique_ptr<Store> other;
};

TEST_F(Sharing, AVisitSeesWhatAnotherServerStoredThoughNoNoticeCame) {
  share(database.emplace().url());
  open();
  play_elsewhere({.seat = 0}, ask::Move{"e4"});
  EXPECT_EQ(act(1, "e5").json["played"], R"(["e4", "e5"])"_json);
  other->erase(table["id"].get<std::string>());
  EXPECT_EQ(get(path).status, 404);
}

TEST_F(Sharing, AListenerIsCaughtUpFromTheLogAfterAMissedNotice) {
  share(database.emplace().url());
  open();
  const auto watcher = connect();
  play_elsewhere({.seat = 0}, ask::Move{"e4"});
  pass(6s);
  EXPECT_EQ(watcher->last("events")["events"].at(0)["action"], "e4");
}

TEST_F(Sharing, TheLoserOfARaceIsJudgedOnTheTableAsItReallyIs) {
  DeafStore& deaf = share(database.emplace().url());
  open();
  deaf.before_append = [this] { play_elsewhere({.seat = 0}, ask::Move{"e4"}); };
  EXPECT_EQ(act(0, {{"action", "d4"}, {"version", table["version"]}}).status, 409);
  EXPECT_EQ(state()["played"], R"(["e4"])"_json);
}

TEST_F(Sharing, ATurnTimerThatTwoServersRunTakesEffectOnce) {
  DeafStore& deaf = share(database.emplace().url());
  open(R"({"game": "snakes", "starter": 0, "turn_ms": 5000,
           "seats": [{"kind": "human"}, {"kind": "human"}]})");
  deaf.before_append = [this] { play_elsewhere({.seat = 0, .by = By::timer}, ask::Roll{}); };
  pass(7s);
  EXPECT_EQ(state()["played"].size(), 1);
}

TEST_F(Sharing, AComputerIsLeftToTheServerThatWroteLastAndThenTakenOver) {
  share(database.emplace().url());
  open(R"({"game": "chess", "pace_ms": 0,
           "seats": [{"kind": "human"}, {"kind": "computer", "level": 1}]})");
  restart();
  play_elsewhere({.seat = 0}, ask::Move{"e4"});
  const Moment moved = loop.time;
  pass(1s);
  const std::string id = table["id"];
  EXPECT_EQ(other->load(id)->version, table["version"].get<int>() + 1);
  pass(1s);
  loop.run_until([&] { return other->load(id)->version > table["version"].get<int>() + 1; });
  EXPECT_EQ(get(path + "/events").json["events"].back()["at"], epoch_millis(moved + 2s));
}

TEST_F(Sharing, WithTheDatabaseGoneAMoveIsRefusedAndNoFlagFalls) {
  share(own.emplace().url);
  open(R"({"game": "chess", "clock": {"initial_ms": 10000},
           "seats": [{"kind": "human"}, {"kind": "human"}]})");
  act(0, "e4");
  own->crash();
  const Reply refused = act(1, "e5");
  EXPECT_EQ(refused.status, 503);
  EXPECT_EQ(refused.json["error"]["reason"]["key"], "server.store_gone");
  EXPECT_EQ(get("/healthz").status, 503);
  pass(20s);
  own->start();
  await([&] { return get("/healthz").status == 200; });
  EXPECT_EQ(act(1, "e5").json["clock"]["left_ms"], R"([10000, 10000])"_json);
}

TEST_F(Sharing, AReadOnlyDatabaseRefusesAMoveUntilItIsMended) {
  share(database.emplace().url());
  open();
  postgres::Connection keeper(database->url());
  const std::string alter =
      "ALTER DATABASE " + keeper.query("SELECT current_database()::text").first_column().at(0);
  keeper.query((alter + " SET default_transaction_read_only = on").c_str());
  keeper.query(R"(SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity
                  WHERE datname = current_database() AND pid <> pg_backend_pid())");
  EXPECT_EQ(act(0, "e4").json["error"]["reason"]["key"], "server.store_read_only");
  EXPECT_EQ(get("/healthz").status, 503);
  keeper.query((alter + " RESET ALL").c_str());
  EXPECT_EQ(act(0, "e4").status, 200);
}

// The commit is on disk and waiting for a standby when its connection is cut.
TEST_F(Sharing, ACommitWhoseAnswerIsLostIsSettledByRepeatingItsRequest) {
  postgres::Connection keeper(own.emplace().url);
  keeper.query("ALTER SYSTEM SET synchronous_commit = local");
  keeper.query("ALTER SYSTEM SET synchronous_standby_names = absent");
  own->crash();
  own->start();
  share(own->url);
  open();
  state();
  keeper.query("ALTER SYSTEM SET synchronous_commit = on");
  keeper.query("SELECT pg_reload_conf()");
  await([&] { return keeper.query("SHOW synchronous_commit").first_column().at(0) == "on"; });
  auto cutting = std::async(std::launch::async, [&] {
    await([&] {
      return keeper
          .query(R"(SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity
                    WHERE wait_event = 'SyncRep' AND application_name = 'parlour')")
          .next();
    });
  });
  const Json move = {{"action", "e4"}, {"version", table["version"]}, {"request_id", "r"}};
  const Reply unknown = act(0, move);
  cutting.get();
  EXPECT_EQ(unknown.status, 503);
  EXPECT_EQ(unknown.json["error"]["reason"]["key"], "server.store_uncertain");
  EXPECT_EQ(act(0, move).json["played"], R"(["e4"])"_json);
}

}  // namespace
}  // namespace parlour::testing

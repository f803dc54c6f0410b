// What only a shared store does.
#include <gmock/gmock.h>

#include <future>

#include "store/databases.hpp"
#include "store/postgres/postgres_store.hpp"
#include "support/patience.hpp"

namespace parlour::testing {
namespace {

class Postgres : public ::testing::Test {
 protected:
  void SetUp() override {
    SKIP_WITHOUT_POSTGRES();
    url = database.emplace().url();
  }

  static Change one_event(std::string table, int after, std::string event = "a") {
    return {{std::move(table), after, {std::move(event)}}};
  }

  Notices next_news() {
    const auto has_news = [&] {
      const std::scoped_lock lock(mutex);
      return !heard.empty();
    };
    await(has_news);
    const std::scoped_lock lock(mutex);
    Notices news = heard.front();
    heard.erase(heard.begin());
    return news;
  }

  std::optional<ScratchDatabase> database;
  std::string url;
  std::mutex mutex;
  std::vector<Notices> heard;
};

TEST_F(Postgres, ServersThatRaceForEveryEventWinEachOnceBetweenThem) {
  constexpr int rounds = 40;
  const auto race = [&](const std::string& name) {
    const auto store = open_postgres_store(url);
    int wins = 0;
    for (int after = 0; after < rounds; ++after) {
      std::vector changes{one_event("a", after, name), one_event("b", after, name)};
      if (name == "second") std::swap(changes[0], changes[1]);
      wins += static_cast<int>(std::ranges::count(store->append(changes), true));
    }
    return wins;
  };
  auto first = std::async(std::launch::async, race, "first");
  const int second = race("second");
  EXPECT_EQ(first.get() + second, 2 * rounds);
  const auto store = open_postgres_store(url);
  EXPECT_EQ(std::ranges::count(store->load("a")->events, "second") +
                std::ranges::count(store->load("b")->events, "second"),
            second);
}

TEST_F(Postgres, OneNoticeTellsTheOthersOfAWholeBatch) {
  const auto here = open_postgres_store(url);
  const auto there = open_postgres_store(url);
  const auto listening = here->listen([&](Notices news) {
    const std::scoped_lock lock(mutex);
    heard.push_back(std::move(news));
  });
  EXPECT_TRUE(next_news().anything);
  here->append(std::vector<Change>{one_event("own", 0)});
  there->append(std::vector<Change>{one_event("a", 0), one_event("lost", 3), one_event("b", 0)});
  EXPECT_THAT(next_news().tables, ::testing::ElementsAre("a", "b"));

  std::vector<Change> too_many_to_name(1000);
  for (Change& change : too_many_to_name) change = one_event(new_secret(), 0);
  there->append(too_many_to_name);
  EXPECT_TRUE(next_news().anything);

  there->broadcast(std::vector<std::string>(10, std::string(1000, 'x')));
  for (std::size_t lines = 0; lines != 10;) lines += next_news().lines.size();

  database->run(R"(SELECT pg_terminate_backend(pid) FROM pg_stat_activity
                   WHERE datname = current_database() AND pid <> pg_backend_pid())");
  EXPECT_TRUE(next_news().anything);
}

TEST_F(Postgres, ANewerOrForeignSchemaIsRefusedUntouched) {
  const auto cause = [&] {
    try {
      (void)open_postgres_store(url);
    } catch (const StoreError& error) {
      return error.cause;
    }
    return StoreError::Cause::other;
  };
  open_postgres_store(url)->append(std::vector<Change>{one_event("a", 0)});
  database->run("UPDATE parlour.format SET version = version + 1");
  EXPECT_EQ(cause(), StoreError::Cause::newer_format);
  database->run("UPDATE parlour.format SET version = version - 1");
  EXPECT_EQ(open_postgres_store(url)->table_count(), 1);
  database->run("DROP TABLE parlour.format");
  EXPECT_EQ(cause(), StoreError::Cause::not_a_store);
}

TEST_F(Postgres, CommitsAreSyncedEvenWhereTheDatabaseSaysNot) {
  postgres::Connection connection(url + "&options=-csynchronous_commit%3Doff");
  EXPECT_EQ(connection.query("SHOW synchronous_commit").first_column().at(0), "on");
}

}  // namespace
}  // namespace parlour::testing

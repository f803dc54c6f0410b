#include <gtest/gtest.h>

#include "store/sqlite.hpp"
#include "store/sqlite_store.hpp"
#include "support/files.hpp"

namespace parlour {
namespace {

using namespace std::chrono_literals;
using Answers = std::vector<bool>;
using Texts = std::vector<std::string>;

class StoreTest : public ::testing::Test {
 protected:
  static Append events(std::string table, int after, Texts texts) {
    return {std::move(table), after, std::move(texts),
            "secrets",        {},    {"game", "CODE", Standing::in_play, noon}};
  }

  Answers append(const std::vector<Change>& changes) { return store->append(changes); }

  [[nodiscard]] std::optional<StoreError::Cause> failure_to_open() const {
    try {
      (void)open_sqlite_store(folder.path(), {});
    } catch (const StoreError& error) {
      return error.cause;
    }
    return std::nullopt;
  }

  static constexpr Moment noon = moment_at(1'000'000'000);
  testing::ScratchFolder folder;
  std::filesystem::path file = folder.path() / "parlour.db";
  std::unique_ptr<Store> store = open_sqlite_store(folder.path(), {});
};

TEST_F(StoreTest, KeepsEventsSecretsAndRequestsAcrossARestart) {
  Append second = events("t", 1, {"b", "c'); --"});
  second.request = "r";
  second.secrets = "newer";
  EXPECT_EQ(append({{events("t", 0, {"a"})}, {second}}), (Answers{true, true}));
  store.reset();
  store = open_sqlite_store(folder.path(), {});
  const StoredTable table = store->load("t").value();
  EXPECT_EQ(table.events, (Texts{"a", "b", "c'); --"}));
  EXPECT_EQ(table.secrets, "newer");
  EXPECT_EQ(table.requests, (std::map<std::string, int>{{"r", 3}}));
  EXPECT_EQ(store->load("other"), std::nullopt);
  EXPECT_EQ(store->table_count(), 1);
}

TEST_F(StoreTest, OfTwoWritersOnlyTheFirstWins) {
  append({{events("t", 0, {"a"})}});
  EXPECT_EQ(
      append(
          {{events("t", 1, {"first"})}, {events("t", 1, {"second"})}, {events("t", 5, {"gap"})}}),
      (Answers{true, false, false}));
  EXPECT_EQ(store->load("t")->events, (Texts{"a", "first"}));
}

TEST_F(StoreTest, AChangeIsStoredWholeOrNotAtAll) {
  EXPECT_EQ(append({{events("new", 0, {"a"}), events("missing", 3, {"b"})}}), Answers{false});
  EXPECT_EQ(store->load("new"), std::nullopt);
}

TEST_F(StoreTest, ARoomCodeLeadsToItsNewestTableWhileItIsInUse) {
  append({{events("old", 0, {"a"})}, {events("rematch", 0, {"a"})}});
  EXPECT_EQ(store->find_code("CODE", noon), "rematch");
  EXPECT_EQ(store->find_code("CODE", noon + 1ms), std::nullopt);
  Append stranger = events("stranger", 0, {"a"});
  stranger.code_free_since = noon;
  EXPECT_EQ(append({{stranger}}), Answers{false});
}

TEST_F(StoreTest, ListsTheTablesThatHaveADeadline) {
  Append due = events("due", 0, {"a"});
  due.summary.deadline = noon;
  append({{due}, {events("idle", 0, {"a"})}});
  EXPECT_EQ(store->tables_due(noon), Texts{"due"});
  append({{events("due", 1, {"b"})}});
  EXPECT_EQ(store->tables_due(noon), Texts{});
}

TEST_F(StoreTest, AGapBetweenHeartbeatsIsAnOutage) {
  EXPECT_TRUE(store->beat(noon, 0s).empty());
  EXPECT_TRUE(store->beat(noon + 4s, 4s).empty());
  EXPECT_EQ(store->beat(noon + 1h, 4s), (std::vector<Outage>{{noon + 4s, noon + 1h}}));
}

TEST_F(StoreTest, IsForOneProcessAndItsOwnerOnly) {
  EXPECT_EQ(failure_to_open(), StoreError::Cause::in_use);
  EXPECT_EQ(static_cast<int>(status(file).permissions()), 0600);
}

TEST_F(StoreTest, ANewerOrForeignStoreIsRefusedUntouched) {
  store.reset();
  sqlite::Connection(file).run_script("PRAGMA user_version = " +
                                      std::to_string(store_format_version + 1));
  const std::string before = testing::read_file(file);
  EXPECT_EQ(failure_to_open(), StoreError::Cause::newer_format);
  EXPECT_EQ(testing::read_file(file), before);

  testing::write_file(file, std::string(4096, 'x'));
  EXPECT_EQ(failure_to_open(), StoreError::Cause::not_a_store);
  EXPECT_EQ(testing::read_file(file), std::string(4096, 'x'));
}

}  // namespace
}  // namespace parlour

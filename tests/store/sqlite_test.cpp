#include <gtest/gtest.h>

#include <thread>

#include "store/sqlite/connection.hpp"
#include "store/sqlite_store.hpp"
#include "support/files.hpp"
#include "support/patience.hpp"

namespace parlour {
namespace {

class SqliteStoreTest : public ::testing::Test {
 protected:
  [[nodiscard]] std::optional<StoreError::Cause> failure_to_open() const {
    try {
      (void)open_sqlite_store(folder.path(), {});
    } catch (const StoreError& error) {
      return error.cause;
    }
    return std::nullopt;
  }

  static void add(Store& into, const std::string& table, int after = 0) {
    ASSERT_TRUE(into.append(std::vector<Change>{{{table, after, {"a"}, "secrets"}}}).at(0));
  }

  /// As the next start would find it, after a kill.
  [[nodiscard]] int version_on_disk(const std::string& table) const try {
    const testing::ScratchFolder found;
    copy(folder.path(), found.path());
    return open_sqlite_store(found.path(), {})->load(table).value_or(StoredTable()).version;
  } catch (const std::exception&) {
    return 0;
  }

  testing::ScratchFolder folder;
  std::filesystem::path file = folder.path() / "parlour.db";
  std::unique_ptr<Store> store = open_sqlite_store(folder.path(), {});
};

TEST_F(SqliteStoreTest, IsForOneProcessAndItsOwnerOnly) {
  EXPECT_EQ(failure_to_open(), StoreError::Cause::in_use);
  EXPECT_EQ(static_cast<int>(status(file).permissions()), 0600);
}

TEST_F(SqliteStoreTest, ANewerOrForeignStoreIsRefusedUntouched) {
  store.reset();
  sqlite::Connection(file).run_script("PRAGMA user_version = " +
                                      std::to_string(store_format_version + 1));
  const std::string before = testing::read_file(file);
  EXPECT_EQ(failure_to_open(), StoreError::Cause::newer_format);
  EXPECT_EQ(testing::read_file(file), before);

  testing::write_file(file, std::string(4096, 'x'));
  EXPECT_EQ(failure_to_open(), StoreError::Cause::not_a_store);
  EXPECT_EQ(testing::read_file(file), std::string(4096, 'x'));

  testing::write_file(file, "");
  EXPECT_EQ(failure_to_open(), StoreError::Cause::not_a_store);
}

TEST_F(SqliteStoreTest, WhatIsRemovedUnderItIsBackBeforeTheNextAnswer) {
  for (const Disk disk : {Disk::local, Disk::network}) {
    store.reset();
    store = open_sqlite_store(folder.path(), {}, disk);
    const std::string table = disk == Disk::local ? "local" : "network";
    add(*store, table);
    int version = 1;
    for (const char* name :
         {"", "parlour.db", "parlour.db-wal", "parlour.db-shm", "parlour.lock"}) {
      remove_all(folder.path() / name);
      add(*store, table, version++);
      EXPECT_EQ(version_on_disk(table), version) << name;
    }
  }
}

TEST_F(SqliteStoreTest, AnIdleStoreIsPutBackTooAndHeldAgain) {
  add(*store, "t");
  remove_all(folder.path());
  testing::await([&] { return version_on_disk("t") == 1; });
  EXPECT_EQ(failure_to_open(), StoreError::Cause::in_use);
  remove(file);
  store.reset();
  EXPECT_EQ(version_on_disk("t"), 1);
}

TEST_F(SqliteStoreTest, RemovingItWhileItIsBeingPutBackLosesNothing) {
  add(*store, "t");
  {
    const std::jthread remover([&](const std::stop_token& stop) {
      for (std::error_code ignored; !stop.stop_requested();) remove(file, ignored);
    });
    for (int attempt = 0; attempt < 20; ++attempt) {
      try {
        store->set_aside("t");
      } catch (const StoreError&) {
        continue;
      }
    }
  }
  add(*store, "t", 1);
  EXPECT_EQ(version_on_disk("t"), 2);
}

TEST_F(SqliteStoreTest, AFileThatIsMovedIntoItsPlaceIsKeptBesideIt) {
  add(*store, "t");
  write_backup(tables_of(*store), folder.path() / "earlier");
  add(*store, "t", 1);
  rename(folder.path() / "earlier", file);
  add(*store, "t", 2);
  EXPECT_EQ(version_on_disk("t"), 3);
  EXPECT_EQ(read_backup(folder.path() / "parlour.db.displaced-1", {})->load("t")->version, 1);
}

TEST_F(SqliteStoreTest, AFileThatIsCopiedOverItIsRefusedAndLeftSound) {
  add(*store, "t");
  write_backup(tables_of(*store), folder.path() / "earlier");
  add(*store, "t", 1);
  copy(folder.path() / "earlier", file, std::filesystem::copy_options::overwrite_existing);
  EXPECT_THROW(add(*store, "t", 2), StoreError);
  EXPECT_THROW(store->load("t"), StoreError);
  store.reset();
  EXPECT_EQ(testing::read_file(file), testing::read_file(folder.path() / "earlier"));
  EXPECT_EQ(version_on_disk("t"), 1);
}

TEST_F(SqliteStoreTest, OnANetworkDiskItKeepsNoLogAndAReaderHoldsUpNoMove) {
  EXPECT_EQ(disk_of("/dev/shm"), Disk::local);
  add(*store, "t");
  store.reset();
  store = open_sqlite_store(folder.path(), {}, Disk::network);
  add(*store, "t", 1);
  read_sqlite_store(folder.path())->read_all([&](const WholeTable&) { add(*store, "t", 2); });
  EXPECT_FALSE(exists(folder.path() / "parlour.db-shm"));
  EXPECT_EQ(version_on_disk("t"), 3);
}

}  // namespace
}  // namespace parlour

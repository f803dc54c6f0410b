#include <gtest/gtest.h>

#include "store/sqlite.hpp"
#include "store/sqlite_store.hpp"
#include "support/files.hpp"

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
}

}  // namespace
}  // namespace parlour

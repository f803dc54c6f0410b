#include "games/chess/endgames/tables.hpp"

#include <gmock/gmock.h>

#include <future>

#include "chess/positions.hpp"
#include "support/files.hpp"

namespace parlour::chess::endgames {
namespace {

Material material_in(std::string_view fen) {
  return {spot_of(position_of(fen).board()).row, true};
}

class EndgameTables : public ::testing::Test {
 protected:
  /// As a new run of the program would have it.
  [[nodiscard]] Table obtained(const std::filesystem::path& folder) const {
    Tables tables;
    tables.use({folder});
    return *tables.wait_for(rook);
  }

  const Material rook = material_in("k7/8/8/8/8/8/8/K6R w");
  const Material pawn = material_in("k7/8/8/8/8/8/P7/K7 w");
  const testing::ScratchFolder scratch;
  const std::filesystem::path file = scratch.path() / "KRvK.table";
};

TEST_F(EndgameTables, AreKeptAndReadAgain) {
  const Table made = obtained(scratch.path());
  EXPECT_TRUE(Table::read(file, rook) == made);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 1);
  const auto long_ago = std::filesystem::last_write_time(file) - std::chrono::hours(1);
  std::filesystem::last_write_time(file, long_ago);
  EXPECT_TRUE(obtained(scratch.path()) == made);
  EXPECT_TRUE(std::filesystem::last_write_time(file) == long_ago);
}

TEST_F(EndgameTables, AreMadeAgainIfTheFileIsNotRight) {
  const Table made = obtained(scratch.path());
  const std::string whole = testing::read_file(file);
  const Material queen = material_in("k7/8/8/8/8/8/8/K5Q1 w");
  Tables().wait_for(queen)->write(file, queen);
  std::vector<std::string> spoilt{testing::read_file(file), "", whole.substr(0, whole.size() - 1)};
  // The signature, the version, the checksum, a row and a board.
  for (const std::size_t at : std::array<std::size_t, 5>{0, 16, 24, 1'000, whole.size() - 9}) {
    spoilt.emplace_back(whole)[at] ^= 2;
  }
  for (const std::string& bytes : spoilt) {
    testing::write_file(file, bytes);
    EXPECT_TRUE(obtained(scratch.path()) == made);
    EXPECT_TRUE(testing::read_file(file) == whole);
  }
}

TEST_F(EndgameTables, DoWithoutAFolderThatCannotBeWritten) {
  const Table made = obtained({});
  testing::write_file(scratch.path() / "file", "");
  EXPECT_TRUE(obtained(scratch.path() / "file" / "folder") == made);
  std::filesystem::create_directories(file / "in the way");
  EXPECT_TRUE(obtained(scratch.path()) == made);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 2);
}

TEST_F(EndgameTables, AreMadeInTheBackgroundForThoseWhoCannotWait) {
  std::promise<void> asked;
  Tables tables;
  tables.use({.lower_priority = [&] { asked.get_future().wait(); }});
  EXPECT_EQ(tables.find_or_order(pawn), nullptr);
  EXPECT_NE(tables.wait_for(rook), nullptr) << "It waited for the background thread";
  EXPECT_EQ(tables.find_or_order(pawn), nullptr);
  asked.set_value();
  while (tables.find(pawn) == nullptr) std::this_thread::yield();
  EXPECT_TRUE(*tables.find(pawn) == *Tables().wait_for(pawn));
}

TEST_F(EndgameTables, CanBeStoppedAndAskedAgainByManyAtOnce) {
  Tables tables;
  std::stop_source stop;
  stop.request_stop();
  EXPECT_EQ(tables.wait_for(pawn, stop.get_token()), nullptr);
  std::array<std::future<const Table*>, 4> callers;
  for (auto& caller : callers) {
    caller = std::async(std::launch::async, [&] { return tables.wait_for(pawn); });
  }
  for (auto& caller : callers) {
    const Table* table = caller.get();
    EXPECT_NE(table, nullptr);
    EXPECT_EQ(table, tables.find(pawn));
  }
}

}  // namespace
}  // namespace parlour::chess::endgames

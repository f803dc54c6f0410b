// How a store's file is opened, and kept where it belongs.
#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "store/sqlite/connection.hpp"
#include "store/sqlite/files.hpp"
#include "store/sqlite_store.hpp"

namespace parlour::sqlite {

using Use = std::function<void(Connection&)>;

/// A file that is only read. It needs no room, and no right to write, on its disk.
class ReadOnlyFile {
 public:
  ReadOnlyFile(Path file, Summarise summarise);

  void read(const Use& use);

 private:
  void open();

  Path file_;
  Summarise summarise_;
  std::optional<Connection> connection_;
  std::optional<FileStamp> unlocked_;  ///< If no lock could be had, the file as it must stay.
};

/// `parlour.db` in a folder that this process holds. One connection writes and checkpoints, since
/// older SQLite has a rare race between two.
class HeldFile {
 public:
  HeldFile(const Path& folder, Summarise summarise, std::optional<Disk> disk);
  HeldFile(const HeldFile&) = delete;
  HeldFile& operator=(const HeldFile&) = delete;
  ~HeldFile();

  void read(const Use& use);
  /// In a transaction, which is on disk under the file's own name by the time that this returns.
  /// Unless `once`, it is tried again if the disk is full and emptying the log makes room.
  void write(const Use& use, bool once = false);
  /// The same for a change that makes room. It may use the reserve, and leaves no copy in the log.
  void erase(const Use& use);

 private:
  void connect();
  void open_to_write();
  void commit(const Use& use, bool once);
  /// False if the file is no longer in its place.
  bool note_own_change();
  void refuse_if_overwritten();
  void put_back_if_moved();
  void put_back(Connection& copy);
  void watch(const std::stop_token& stop);

  Path folder_;
  Path file_ = folder_ / "parlour.db";
  Path log_ = folder_ / "parlour.db-wal";
  Path log_index_ = folder_ / "parlour.db-shm";
  /// Space that is given up when a deletion needs it, since on a full disk even that must write.
  Path reserve_ = folder_ / "parlour.reserve";
  Summarise summarise_;
  std::optional<Disk> disk_;
  bool uses_log_ = true;

  std::mutex mutex_;
  std::unique_ptr<FolderLock> lock_;
  std::optional<Connection> connection_;
  std::optional<ReadOnlyFile> reader_;  ///< In its place, while the disk is full or read-only.
  FileStamp file_stamp_;
  std::uint64_t log_inode_ = 0;
  std::uint64_t log_index_inode_ = 0;
  bool moved_ = false;  ///< And not yet put back.
  /// All of the store, from closing one connection until the next is open: the file may be removed
  /// again in between.
  std::optional<Connection> spare_;
  bool overwritten_ = false;
  std::jthread watcher_;
};

/// Fills a file that nobody else has open.
std::int64_t fill_new_file(Connection& database, const TableSource& source);

inline StoreNotes no_tables(const TakeTable& /*take*/) {
  return {};
}

}  // namespace parlour::sqlite

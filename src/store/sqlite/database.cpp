#include "store/sqlite/database.hpp"

#include "store/sqlite/schema.hpp"
#include "store/sqlite/writing.hpp"

namespace parlour::sqlite {
namespace {

using Access = Connection::Access;
using Cause = StoreError::Cause;

/// Enough to empty a full log into the file and then delete the longest game.
constexpr std::int64_t reserve_while_open = 16 << 20;
/// With no log to empty, a small store needs only enough for its own longest game.
constexpr std::int64_t least_reserve = 1 << 20;
/// In which the log can take a move.
constexpr std::int64_t working_room = 128 << 10;
constexpr Millis between_watches{500};

/// Leaves room for moves, but never at the cost of the next deletion.
void fill_reserve(const Path& reserve, std::int64_t size) {
  const std::int64_t needed = std::min(size, least_reserve / 2);
  if (stamp_of(reserve).size < needed) hold_space(reserve, needed, 0);
  hold_space(reserve, size, working_room);
}

bool is_disk_trouble(const StoreError& error) {
  return error.cause == Cause::full || error.cause == Cause::unwritable;
}

}  // namespace

std::int64_t fill_new_file(Connection& database, const TableSource& source) {
  database.run_script("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = FULL");
  Transaction transaction(database);
  make_schema(database);
  const std::int64_t count = copy_in(database, source);
  transaction.commit();
  return count;
}

ReadOnlyFile::ReadOnlyFile(Path file, Summarise summarise)
    : file_(std::move(file)), summarise_(std::move(summarise)) {
  open();
}

void ReadOnlyFile::open() {
  unlocked_.reset();
  // SQLite would take the log of an empty file for a leftover, and delete it.
  if (const FileStamp stamp = stamp_of(file_); stamp.inode != 0 && stamp.size == 0) {
    throw StoreError(Cause::not_a_store, "it is empty");
  }
  const Path journal = file_.string() + "-journal";
  int format = 0;
  try {
    format = format_of(connection_.emplace(file_, Access::read));
  } catch (const StoreError& error) {
    // Without its journal, a file that a crash left half written would be misread.
    if (!is_disk_trouble(error) || stamp_of(journal).size > 0) throw;
    unlocked_ = stamp_of(file_);
    const bool has_log = stamp_of(file_.string() + "-wal").size > 0;
    format = format_of(
        connection_.emplace(file_, has_log ? Access::read_unlocked : Access::read_without_log));
  }
  // Where a writer keeps a journal in place of a log, moves would wait for as long as this reads.
  if (stamp_of(journal).inode != 0 && !unlocked_) {
    Connection original(file_, Access::read);
    connection_.emplace("").copy_from(original);
  }
  if (format < store_format_version) upgrade_in_memory(*connection_, summarise_);
}

void ReadOnlyFile::read(const Use& use) {
  const auto has_changed = [&] { return unlocked_ && stamp_of(file_) != *unlocked_; };
  if (!connection_ || has_changed()) open();
  use(*connection_);
  if (has_changed()) throw StoreError(Cause::in_use, "it changed while it was being read");
}

HeldFile::HeldFile(const Path& folder, Summarise summarise, std::optional<Disk> disk)
    : folder_(absolute(folder)), summarise_(std::move(summarise)), disk_(disk) {
  try {
    open_to_write();
  } catch (const StoreError& error) {
    if (!is_disk_trouble(error) || stamp_of(file_).inode == 0) throw;
    reader_.emplace(file_, summarise_);
  }
  watcher_ = std::jthread([this](const std::stop_token& stop) { watch(stop); });
}

HeldFile::~HeldFile() {
  watcher_ = {};
  if (!connection_ && !spare_) return;
  try {
    refuse_if_overwritten();
    put_back_if_moved();
  } catch (const StoreError&) {
    if (connection_) connection_->abandon_files();
    return;
  }
  connection_.reset();
  if (stamp_of(log_).size > 0) return;
  const std::int64_t enough = std::max(least_reserve, stamp_of(file_).size / 16);
  hold_space(reserve_, std::min(enough, stamp_of(reserve_).size), 0);
}

void HeldFile::connect() try {
  const FileStamp found = stamp_of(file_);
  if (spare_ && found.size == 0) {
    put_back(*spare_);
  } else if (found.inode == 0) {
    // The log of a store that is gone must not be applied to a new one.
    move_aside(log_);
    write_backup(no_tables, file_);
  } else if (found.size == 0) {
    throw StoreError(Cause::not_a_store, "it is empty");
  }
  const std::uint64_t inode = stamp_of(file_).inode;
  Connection& database = connection_.emplace(file_);
  if (database.is_read_only()) throw StoreError(Cause::unwritable, "parlour.db is read-only");
  const int format = format_of(database);
  uses_log_ = disk_.value_or(disk_of(folder_)) == Disk::local;
  database.run_script(uses_log_ ? "PRAGMA journal_mode = WAL" : "PRAGMA journal_mode = TRUNCATE");
  // The cache holds the last page of thousands of games. Reading opens the log.
  database.run_script(R"(PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;
      PRAGMA cache_size = -32000; PRAGMA journal_size_limit = 67108864;
      SELECT 1 FROM sqlite_master)");
  if (format < store_format_version) upgrade(database, summarise_);
  file_stamp_ = stamp_of(file_);
  log_inode_ = stamp_of(log_).inode;
  log_index_inode_ = stamp_of(log_index_).inode;
  if (inode == 0 || file_stamp_.inode != inode || (uses_log_ && log_inode_ == 0)) {
    database.abandon_files();
    throw StoreError(Cause::other, "parlour.db was removed while it was being opened");
  }
  spare_.reset();
} catch (const StoreError&) {
  connection_.reset();
  throw;
}

void HeldFile::open_to_write() {
  if (!lock_ || !lock_->is_in_place()) lock_ = std::make_unique<FolderLock>(folder_);
  const std::int64_t held = stamp_of(reserve_).size;
  try {
    connect();
  } catch (const StoreError& error) {
    if (error.cause != Cause::full || held == 0) throw;
    hold_space(reserve_, 0, 0);
    connect();
  }
  if (reader_) {
    // Closing the reader drops every lock that this process has on the file.
    connection_.reset();
    reader_.reset();
    connect();
  }
  const std::int64_t affordable = std::max(held, (held + free_space(folder_)) / 4);
  fill_reserve(reserve_, std::min(reserve_while_open, affordable));
}

void HeldFile::read(const Use& use) {
  const std::scoped_lock lock(mutex_);
  refuse_if_overwritten();
  if (connection_ || spare_) return use(connection_ ? *connection_ : *spare_);
  if (!reader_) reader_.emplace(file_, summarise_);
  reader_->read(use);
}

void HeldFile::write(const Use& use, bool once) {
  const std::scoped_lock lock(mutex_);
  commit(use, once);
}

void HeldFile::erase(const Use& use) {
  const std::scoped_lock lock(mutex_);
  const std::int64_t held = stamp_of(reserve_).size;
  try {
    commit(use, false);
  } catch (const StoreError& error) {
    if (error.cause != Cause::full) throw;
    hold_space(reserve_, 0, 0);
    commit(use, false);
  }
  connection_->empty_log();
  note_own_change();
  fill_reserve(reserve_, held);
}

void HeldFile::commit(const Use& use, bool once) {
  refuse_if_overwritten();
  if (!connection_) open_to_write();
  if (moved_) put_back_if_moved();
  for (bool last = once;; last = true) {
    try {
      Transaction transaction(*connection_);
      use(*connection_);
      transaction.commit();
      break;
    } catch (const StoreError& error) {
      // Without a log, SQLite itself refuses to write to a file that has been moved.
      const bool moved = stamp_of(file_).inode != file_stamp_.inode;
      const bool has_room = !moved && error.cause == Cause::full && connection_->empty_log();
      if (moved) put_back_if_moved();
      note_own_change();
      if (last || error.cause == Cause::uncertain || !(moved || has_room)) throw;
    }
  }
  if (note_own_change() && stamp_of(log_).inode == log_inode_) return;
  try {
    put_back_if_moved();
  } catch (const StoreError& error) {
    throw StoreError(Cause::uncertain, error.what());
  }
}

bool HeldFile::note_own_change() {
  const FileStamp now = stamp_of(file_);
  if (now.inode != file_stamp_.inode) return false;
  file_stamp_ = now;
  return true;
}

// Copying onto the file destroys the pages that were there, so there is nothing to put back.
void HeldFile::refuse_if_overwritten() {
  if (connection_) {
    const FileStamp now = stamp_of(file_);
    if (now == file_stamp_ || now.inode != file_stamp_.inode) return;
    // Another program's checkpoint only makes the file longer.
    if (now.size >= file_stamp_.size && connection_->file_is_in_wal_mode() == uses_log_) {
      file_stamp_ = now;
      return;
    }
    overwritten_ = true;
    connection_->abandon_files();
    connection_.reset();
    move_aside(log_);
  }
  if (overwritten_)
    throw StoreError(Cause::other, "parlour.db was overwritten while in use; restart");
}

// An open file outlives its name, so all that was answered can still be read from it.
void HeldFile::put_back_if_moved() {
  if (!connection_) return open_to_write();
  const auto file_is_gone = [&] { return stamp_of(file_).inode != file_stamp_.inode; };
  moved_ = file_is_gone() || stamp_of(log_).inode != log_inode_ ||
           stamp_of(log_index_).inode != log_index_inode_;
  if (!lock_->is_in_place()) lock_ = std::make_unique<FolderLock>(folder_);
  if (!moved_) return;
  Connection copy("");
  copy.copy_from(*connection_);
  if (file_is_gone()) {
    put_back(copy);
  } else {
    const bool emptied = connection_->empty_log();
    note_own_change();
    if (!emptied) throw StoreError(Cause::other, "the log of parlour.db was removed");
  }
  spare_ = std::move(copy);
  connection_->abandon_files();
  connection_.reset();
  std::error_code ignored;
  remove(log_, ignored);
  remove(log_index_, ignored);
  moved_ = false;
  open_to_write();
}

void HeldFile::put_back(Connection& copy) {
  const DraftFile draft(file_);
  Connection(draft.name()).copy_from(copy);
  move_aside(file_);
  if (stamp_of(log_).inode != log_inode_) move_aside(log_);
  std::error_code ignored;
  remove(log_, ignored);
  draft.publish();
}

// So that an idle store is back in place too before its process is killed.
void HeldFile::watch(const std::stop_token& stop) {
  std::condition_variable_any only_stopping;
  std::unique_lock lock(mutex_);
  while (
      !only_stopping.wait_for(lock, stop, between_watches, [&] { return stop.stop_requested(); })) {
    try {
      refuse_if_overwritten();
      if (connection_ || spare_) put_back_if_moved();
    } catch (const StoreError&) {
      continue;  // The next change meets the same cause, and reports it.
    }
  }
}

}  // namespace parlour::sqlite

// The files of a data folder, apart from what SQLite does with them. Failures are `StoreError`s.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace parlour::sqlite {

using Path = std::filesystem::path;

/// Tells whether a name still leads to the same file, and whether that has been written to.
struct FileStamp {
  std::uint64_t inode = 0;  ///< 0 if there is no file.
  std::int64_t size = 0;
  std::int64_t modified_ns = 0;

  friend bool operator==(const FileStamp&, const FileStamp&) = default;
};
[[nodiscard]] FileStamp stamp_of(const Path& file);

/// Makes a data folder if need be, and holds it for this process. The system lets go of the lock
/// when the process dies, however it dies.
class FolderLock {
 public:
  explicit FolderLock(const Path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

  [[nodiscard]] bool is_in_place() const { return stamp_of(file_).inode == inode_; }

 private:
  Path file_;
  int descriptor_ = -1;
  std::uint64_t inode_ = 0;
};

/// A new file that only its owner can read. It is removed again unless it is published.
class DraftFile {
 public:
  explicit DraftFile(Path final_name);
  DraftFile(const DraftFile&) = delete;
  DraftFile& operator=(const DraftFile&) = delete;
  ~DraftFile();

  [[nodiscard]] const std::string& name() const { return name_; }
  void publish() const;

 private:
  Path final_name_;
  std::string name_;
};

/// Sets the size of a file that only holds space, as far as the disk has room and `spare` bytes
/// beyond it. Never fails.
void hold_space(const Path& file, std::int64_t size, std::int64_t spare);
[[nodiscard]] std::int64_t free_space(const Path& folder);

/// Renames a file that is in the way to one with `.displaced-N` after its name.
void move_aside(const Path& file);

}  // namespace parlour::sqlite

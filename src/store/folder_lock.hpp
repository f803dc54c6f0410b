#pragma once

#include <filesystem>

namespace parlour {

/// Makes a data folder if need be, and holds it for this process. The system lets go of the lock
/// when the process dies, however it dies. Throws `StoreError`.
class FolderLock {
 public:
  explicit FolderLock(const std::filesystem::path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  int descriptor_ = -1;
};

/// A file's name is safe from a power cut only once the folder that holds it is synced.
void sync_folder(const std::filesystem::path& folder);

}  // namespace parlour

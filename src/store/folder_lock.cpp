#include "store/folder_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "store/store.hpp"

namespace parlour {

void sync_folder(const std::filesystem::path& folder) {
  // Some file systems cannot, and then nothing more can be done.
  const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor < 0) return;
  ::fsync(descriptor);
  ::close(descriptor);
}

FolderLock::FolderLock(const std::filesystem::path& folder) {
  std::error_code error;
  if (std::filesystem::create_directories(folder, error)) {
    // Whoever can read the store can foresee the dice.
    std::filesystem::permissions(folder, std::filesystem::perms::owner_all, error);
    for (auto made = absolute(folder, error); made.has_relative_path();) {
      sync_folder(made = made.parent_path());
    }
    error.clear();
  }
  if (error) throw StoreError(StoreError::Cause::unwritable, error.message());
  descriptor_ = ::open((folder / "parlour.lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (descriptor_ < 0) throw StoreError(StoreError::Cause::unwritable, std::strerror(errno));
  if (flock(descriptor_, LOCK_EX | LOCK_NB) != 0) {
    const int cause = errno;
    ::close(descriptor_);
    throw StoreError(cause == EWOULDBLOCK ? StoreError::Cause::in_use : StoreError::Cause::other,
                     std::strerror(cause));
  }
}

FolderLock::~FolderLock() {
  ::close(descriptor_);
}

}  // namespace parlour

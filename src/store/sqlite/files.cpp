#include "store/sqlite/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/vfs.h>
#endif

#include <array>
#include <cerrno>
#include <cstring>

#include "store/sqlite_store.hpp"

namespace parlour {

Disk disk_of([[maybe_unused]] const std::filesystem::path& folder) {
#ifdef __linux__
  // From statfs(2). FUSE may be local, but is also how sshfs, rclone and virtiofs appear.
  constexpr std::array<std::uint32_t, 14> networks{
      0x6969 /* NFS */,        0x517b /* SMB */,
      0xfe534d42 /* SMB2 */,   0xff534d42 /* CIFS */,
      0x65735546 /* FUSE */,   0x01021997 /* 9P */,
      0x00c36400 /* Ceph */,   0x5346414f /* AFS */,
      0x6b414653 /* kAFS */,   0x73757245 /* Coda */,
      0x7461636f /* OCFS2 */,  0x01161970 /* GFS2 */,
      0x0bd00bd0 /* Lustre */, 0x786f4256 /* VirtualBox */};
  struct statfs found{};
  if (statfs(folder.c_str(), &found) == 0 &&
      std::ranges::count(networks, static_cast<std::uint32_t>(found.f_type)) > 0) {
    return Disk::network;
  }
#endif
  return Disk::local;
}

namespace sqlite {
namespace {

[[noreturn]] void fail_with(int error) {
  using enum StoreError::Cause;
  const bool is_full = error == ENOSPC || error == EDQUOT;
  throw StoreError(is_full                ? full
                   : error == EWOULDBLOCK ? in_use
                                          : unwritable,
                   std::strerror(error));
}

/// A file's name is safe from a power cut only once the folder that holds it is synced.
void sync_folder(const Path& folder) {
  // Some file systems cannot, and then nothing more can be done.
  const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor < 0) return;
  ::fsync(descriptor);
  ::close(descriptor);
}

/// What root makes in a service's folder must be the service's, or it could not open it.
void give_to_folders_owner(int descriptor, const Path& file) {
  struct stat folder{};
  if (geteuid() != 0 || ::stat(file.parent_path().c_str(), &folder) != 0) return;
  [[maybe_unused]] const int ignored = fchown(descriptor, folder.st_uid, folder.st_gid);
}

int open_or_make(const Path& file) {
  const int made = ::open(file.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
  if (made >= 0) give_to_folders_owner(made, file);
  return made >= 0 || errno != EEXIST ? made
                                      : ::open(file.c_str(), O_RDWR | O_NOFOLLOW | O_CLOEXEC);
}

}  // namespace

FileStamp stamp_of(const Path& file) {
  struct stat found{};
  if (::stat(file.c_str(), &found) != 0) return {};
  return {found.st_ino, found.st_size,
          found.st_mtim.tv_sec * 1'000'000'000LL + found.st_mtim.tv_nsec};
}

FolderLock::FolderLock(const Path& folder) : file_(folder / "parlour.lock") {
  std::error_code error;
  if (std::filesystem::create_directories(folder, error)) {
    // Whoever can read the store can foresee the dice.
    std::filesystem::permissions(folder, std::filesystem::perms::owner_all, error);
    for (Path made = folder; made.has_relative_path();) sync_folder(made = made.parent_path());
    error.clear();
  }
  if (error) fail_with(error.value());
  descriptor_ = open_or_make(file_);
  if (descriptor_ < 0) fail_with(errno);
  if (flock(descriptor_, LOCK_EX | LOCK_NB) != 0) {
    const int cause = errno;
    ::close(descriptor_);
    fail_with(cause);
  }
  inode_ = stamp_of(file_).inode;
}

FolderLock::~FolderLock() {
  ::close(descriptor_);
}

DraftFile::DraftFile(Path final_name)
    : final_name_(std::move(final_name)), name_(final_name_.string() + ".partial-XXXXXX") {
  const int descriptor = mkstemp(name_.data());
  if (descriptor < 0) fail_with(errno);
  if (final_name_.filename() == "parlour.db") give_to_folders_owner(descriptor, final_name_);
  ::close(descriptor);
}

DraftFile::~DraftFile() {
  ::unlink(name_.c_str());
}

void DraftFile::publish() const {
  if (::rename(name_.c_str(), final_name_.c_str()) != 0) fail_with(errno);
  sync_folder(final_name_.parent_path());
}

std::int64_t free_space(const Path& folder) {
  std::error_code error;
  const auto space = std::filesystem::space(folder, error);
  return error ? 0 : static_cast<std::int64_t>(space.available);
}

void hold_space(const Path& file, std::int64_t size, std::int64_t spare) {
  const std::int64_t held = stamp_of(file).size;
  size = std::min(size, held + std::max<std::int64_t>(0, free_space(file.parent_path()) - spare));
  // Passing the limit on a file's size would end the process.
  if (rlimit limit{}; getrlimit(RLIMIT_FSIZE, &limit) == 0) {
    size = static_cast<std::int64_t>(std::min<rlim_t>(size, limit.rlim_cur));
  }
  const int descriptor = size == held ? -1 : open_or_make(file);
  if (descriptor < 0) return;
  [[maybe_unused]] const int ignored =
      size < held ? ftruncate(descriptor, size) : posix_fallocate(descriptor, 0, size);
  ::close(descriptor);
}

void move_aside(const Path& file) {
  if (stamp_of(file).inode == 0) return;
  for (int number = 1;; ++number) {
    const std::string name = file.string() + ".displaced-" + std::to_string(number);
    if (stamp_of(name).inode != 0) continue;
    if (::rename(file.c_str(), name.c_str()) != 0) fail_with(errno);
    return;
  }
}

}  // namespace sqlite
}  // namespace parlour

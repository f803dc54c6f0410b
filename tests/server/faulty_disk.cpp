#include "server/faulty_disk.hpp"

#include <sqlite3.h>

#include <cerrno>

#include "support/files.hpp"

namespace parlour::testing {
namespace {

FaultyDisk* the_disk = nullptr;
sqlite3_vfs* real_vfs = nullptr;
sqlite3_vfs faulty_vfs;

/// The real methods with three replaced. They come first, so a file's methods lead to the rest.
struct WatchedFile {
  sqlite3_io_methods methods;
  const sqlite3_io_methods* real;
  FaultyDisk::Image* image;
};

const WatchedFile& watched(sqlite3_file* file) {
  return *reinterpret_cast<const WatchedFile*>(file->pMethods);
}

void apply_write(const FaultyDisk::Write& write, std::string& bytes) {
  const std::size_t end = write.offset + write.bytes.size();
  if (write.bytes.empty() || bytes.size() < end) bytes.resize(end);
  bytes.replace(write.offset, write.bytes.size(), write.bytes);
}

int on_write(sqlite3_file* file, const void* bytes, int count, sqlite3_int64 offset) {
  if (const int error = the_disk->write_error; error != 0) {
    errno = error;
    return error == ENOSPC ? SQLITE_FULL : SQLITE_IOERR_WRITE;
  }
  if (the_disk->before_each_write_or_sync) the_disk->before_each_write_or_sync();
  watched(file).image->unsynced.push_back(
      {static_cast<std::size_t>(offset), std::string(static_cast<const char*>(bytes), count)});
  return watched(file).real->xWrite(file, bytes, count, offset);
}

int on_truncate(sqlite3_file* file, sqlite3_int64 size) {
  watched(file).image->unsynced.push_back({static_cast<std::size_t>(size)});
  return watched(file).real->xTruncate(file, size);
}

int on_sync(sqlite3_file* file, int /*flags*/) {
  if (the_disk->before_each_write_or_sync) the_disk->before_each_write_or_sync();
  if (the_disk->drops_syncs) return SQLITE_OK;
  FaultyDisk::Image& image = *watched(file).image;
  for (const auto& write : image.unsynced) apply_write(write, image.synced);
  image.unsynced.clear();
  return SQLITE_OK;
}

int on_open(sqlite3_vfs* /*vfs*/, const char* name, sqlite3_file* file, int flags, int* granted) {
  const int code = real_vfs->xOpen(real_vfs, name, file, flags, granted);
  if (code != SQLITE_OK || name == nullptr) return code;
  // What a file held before it was opened is on the disk.
  if (FaultyDisk::Image& image = the_disk->files[name];
      image.synced.empty() && image.unsynced.empty()) {
    image.synced = read_file(name);
  }
  auto* room = reinterpret_cast<char*>(file) + real_vfs->szOsFile;
  auto* added = new (room) WatchedFile{*file->pMethods, file->pMethods, &the_disk->files[name]};
  added->methods.xWrite = on_write;
  added->methods.xTruncate = on_truncate;
  added->methods.xSync = on_sync;
  file->pMethods = &added->methods;
  return code;
}

int on_delete(sqlite3_vfs* /*vfs*/, const char* name, int sync_folder) {
  the_disk->files[name] = {};
  return real_vfs->xDelete(real_vfs, name, sync_folder);
}

}  // namespace

FaultyDisk::FaultyDisk() {
  the_disk = this;
  real_vfs = sqlite3_vfs_find(nullptr);
  faulty_vfs = *real_vfs;
  faulty_vfs.zName = "faulty";
  faulty_vfs.szOsFile += sizeof(WatchedFile);
  faulty_vfs.xOpen = on_open;
  faulty_vfs.xDelete = on_delete;
  sqlite3_vfs_register(&faulty_vfs, 1);
}

FaultyDisk::~FaultyDisk() {
  sqlite3_vfs_unregister(&faulty_vfs);
  sqlite3_vfs_register(real_vfs, 1);
}

void FaultyDisk::cut_power(const std::filesystem::path& from, const std::filesystem::path& to,
                           std::minstd_rand& random) const {
  create_directories(to);
  const auto quarters_kept = random() % 4;
  for (const auto& [name, image] : files) {
    if (std::filesystem::path(name).parent_path() != canonical(from)) continue;
    std::string bytes = image.synced;
    for (const Write& write : image.unsynced) {
      if (random() % 4 < quarters_kept) apply_write(write, bytes);
    }
    write_file(to / std::filesystem::path(name).filename(), bytes);
  }
}

}  // namespace parlour::testing

#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <map>
#include <random>
#include <string>
#include <vector>

namespace parlour::testing {

/// While it lives it is SQLite's default VFS. It passes everything on to the real one, and keeps
/// track of which writes a power cut would spare.
class FaultyDisk {
 public:
  FaultyDisk();
  FaultyDisk(const FaultyDisk&) = delete;
  FaultyDisk& operator=(const FaultyDisk&) = delete;
  ~FaultyDisk();

  /// Copies a folder as it would be found: with all that was synced, and a random share of what
  /// was not.
  void cut_power(const std::filesystem::path& from, const std::filesystem::path& to,
                 std::minstd_rand& random) const;

  std::function<void()> before_each_write_or_sync;
  std::atomic<int> write_error = 0;  ///< An `errno` with which every write fails.
  bool drops_syncs = false;          ///< As if the store had never asked for them.

  struct Write {
    std::size_t offset;
    std::string bytes;  ///< None for a truncation.
  };
  struct Image {
    std::string synced;
    std::vector<Write> unsynced;
  };
  std::map<std::string, Image> files;
};

}  // namespace parlour::testing

// What the server's benchmarks share.
#pragma once

#include "load/process.hpp"
#include "load/trial.hpp"

namespace parlour::load {

struct BenchFlags {
  std::vector<std::string> parts{"crowd", "peer", "stored", "thinking", "other"};
  std::string folder = ".";  ///< On the disk to be measured.
  std::string peer;
  std::string database;
  std::string program = PARLOUR_PROGRAM_PATH;
  std::string other;  ///< Another build of the program.
  std::string pgn;
  int seconds = 30;
};

/// A new data folder, removed when this goes.
class DataFolder {
 public:
  explicit DataFolder(const BenchFlags& flags);
  DataFolder(const DataFolder&) = delete;
  DataFolder& operator=(const DataFolder&) = delete;
  ~DataFolder();

  /// `parlour serve` on this folder, or on the database if one is named.
  [[nodiscard]] std::vector<std::string> serving(const std::string& database = "") const;

  std::filesystem::path path;

 private:
  std::string program_;
};

[[nodiscard]] double median(std::vector<double> samples);
[[nodiscard]] double millis_to(const std::function<void()>& work);
/// Throws unless it succeeds.
Json ask(int port, const std::string& method, const std::string& target, const Json& body = {},
         const std::string& token = "");

void compare_stores(const BenchFlags& flags);
void compare_households(const BenchFlags& flags);

}  // namespace parlour::load

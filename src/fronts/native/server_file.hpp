// How a command finds the Parlour that holds a data folder, to work through it.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <thread>

namespace parlour {

struct RunningServer {
  int port = 0;     ///< On 127.0.0.1.
  std::string key;  ///< A token at every table; see `TableSecrets`.
};

/// Keeps `server.json` in the folder, for its owner's eyes only, and puts it back if it is removed.
/// Only the holder of the folder's store may write one.
class ServerFile {
 public:
  ServerFile(const std::filesystem::path& folder, const RunningServer& server);
  ServerFile(const ServerFile&) = delete;
  ServerFile& operator=(const ServerFile&) = delete;
  ~ServerFile();

 private:
  void write_if_missing();

  std::filesystem::path file_;
  std::string text_;
  int descriptor_ = -1;
  std::jthread watcher_;
};

/// Nothing if its process has died, since a stranger may have its port by now.
[[nodiscard]] std::optional<RunningServer> running_server(const std::filesystem::path& folder);

}  // namespace parlour

// The server under load, as a process.
#pragma once

#include <csignal>
#include <filesystem>
#include <string>
#include <vector>

namespace parlour::load {

struct Memory {
  double now_mb = 0;
  double peak_mb = 0;
};

/// Resident, in millions of bytes. Zeros if there is no such process.
[[nodiscard]] Memory memory_of(int process);

/// In all its threads and the kernel, so far. Zero if there is no such process.
[[nodiscard]] double processor_seconds_of(int process);

/// A server of our own starting. It is killed when this goes.
class ServerProcess {
 public:
  /// Waits for it to print its address, and throws if it does not. Its messages go to `log`, if
  /// one is named.
  explicit ServerProcess(std::vector<std::string> command, const std::filesystem::path& log = {});
  ServerProcess(const ServerProcess&) = delete;
  ServerProcess& operator=(const ServerProcess&) = delete;
  ~ServerProcess() { end(SIGKILL); }

  /// Its status, as `waitpid` gives it.
  int end(int signal);

  [[nodiscard]] int id() const { return id_; }
  [[nodiscard]] int port() const { return std::stoi(address_.substr(address_.rfind(':') + 1)); }
  [[nodiscard]] const std::string& address() const { return address_; }

 private:
  int id_ = 0;
  std::string address_;
};

}  // namespace parlour::load

#include "load/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <utility>

namespace parlour::load {

Memory memory_of(int process) {
  Memory memory;
  std::ifstream status("/proc/" + std::to_string(process) + "/status");
  for (std::string line; std::getline(status, line);) {
    const auto megabytes = [&] { return std::stod(line.substr(line.find(':') + 1)) * 1024 / 1e6; };
    if (line.starts_with("VmRSS:")) memory.now_mb = megabytes();
    if (line.starts_with("VmHWM:")) memory.peak_mb = megabytes();
  }
  return memory;
}

double processor_seconds_of(int process) {
  clockid_t clock{};
  timespec used{};
  if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &used) != 0) return 0;
  return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

ServerProcess::ServerProcess(std::vector<std::string> command, const std::filesystem::path& log) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("No pipe can be opened.");
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  if (!log.empty()) {
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, log.c_str(),
                                     O_WRONLY | O_CREAT | O_APPEND, 0600);
  }
  // Or it would hold the players' sockets open.
  posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
  std::vector<char*> words(command.size() + 1);
  std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
  if (posix_spawnp(&id_, words.front(), &actions, nullptr, words.data(), environ) != 0) id_ = 0;
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  for (char letter = 0; read(ends[0], &letter, 1) == 1 && letter != '\n';) address_ += letter;
  close(ends[0]);
  if (address_.starts_with("http://127.0.0.1:")) return;
  end(SIGKILL);
  throw std::runtime_error(command.front() + " did not start serving.");
}

int ServerProcess::end(int signal) {
  if (id_ == 0) return -1;
  int status = 0;
  kill(id_, signal);
  waitpid(std::exchange(id_, 0), &status, 0);
  return status;
}

}  // namespace parlour::load

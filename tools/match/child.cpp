#include "match/child.hpp"

#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <thread>

#include "base/strings.hpp"
#include "base/time.hpp"

namespace parlour::chess::match {
namespace {

constexpr Millis time_to_leave{500};
constexpr Millis between_looks_at_stop{100};
constexpr std::size_t longest_child_line = 1 << 16;

/// 0, or the cause of the failure.
int spawn(std::vector<std::string>& command, int socket, pid_t& pid) {
  std::vector<char*> arguments(command.size() + 1);
  std::ranges::transform(command, arguments.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, socket, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, socket, STDOUT_FILENO);
  // In a group of its own, it does not take a Ctrl-C that is meant for the match, and seem to
  // crash.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  const auto run = [&](const std::string& program) {
    return posix_spawnp(&pid, program.c_str(), &actions, &attributes, arguments.data(), environ);
  };
  int error = run(command.front());
  if (error == ENOENT && command.front().find('/') == std::string::npos) {
    error = run("/usr/games/" + command.front());
  }
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

/// Leaves it to be waited for, so that its number cannot pass to another process meanwhile.
bool has_exited(pid_t pid) {
  siginfo_t info{};
  return waitid(P_PID, static_cast<id_t>(pid), &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
         info.si_pid != 0;
}

}  // namespace

Child::Child(std::vector<std::string> command) {
  // Unlike a pipe, a socket can be written to without the risk of SIGPIPE, and with a time limit.
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "No program can be started");
  }
  socket_ = ends[0];
  const timeval limit{.tv_sec = 1};
  setsockopt(socket_, SOL_SOCKET, SO_SNDTIMEO, &limit, sizeof limit);
  const int error = spawn(command, ends[1], pid_);
  close(ends[1]);
  if (error == 0) return;
  close(socket_);
  throw std::system_error(error, std::generic_category(),
                          printable(command.front(), 200) + " cannot be run");
}

Child::~Child() {
  shutdown(socket_, SHUT_WR);
  const Deadline deadline = std::chrono::steady_clock::now() + time_to_leave;
  while (!has_exited(pid_) && std::chrono::steady_clock::now() < deadline) {
    std::this_thread::sleep_for(Millis(2));
  }
  kill(-pid_, SIGKILL);
  waitpid(pid_, nullptr, 0);
  close(socket_);
}

void Child::send(std::string_view line) const {
  const std::string text = std::string(line) + '\n';
  for (std::string_view rest = text; !rest.empty();) {
    const ssize_t sent = ::send(socket_, rest.data(), rest.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR) return;
    if (sent > 0) rest.remove_prefix(static_cast<std::size_t>(sent));
  }
}

std::optional<std::string> Child::read_line(Deadline deadline, const std::stop_token& stop) {
  while (true) {
    const std::size_t end = std::min(unread_.find('\n'), longest_child_line);
    if (end < unread_.size()) {
      std::string line(trimmed(std::string_view(unread_).substr(0, end)));
      unread_.erase(0, end + 1);
      return line;
    }
    const auto left = std::chrono::ceil<Millis>(deadline - std::chrono::steady_clock::now());
    if (ended_ || left <= Millis(0) || stop.stop_requested()) return std::nullopt;
    pollfd watched{.fd = socket_, .events = POLLIN};
    const auto wait = static_cast<int>(std::min(left, between_looks_at_stop).count());
    if (poll(&watched, 1, wait) <= 0) continue;
    std::array<char, 4096> block{};
    const ssize_t count = read(socket_, block.data(), block.size());
    if (count > 0) unread_.append(block.data(), static_cast<std::size_t>(count));
    ended_ = count == 0 || (count < 0 && errno != EINTR);
  }
}

}  // namespace parlour::chess::match

#include "fronts/server/local_name.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <array>
#include <csignal>
#include <utility>

#include "fronts/server/machine.hpp"

namespace parlour {
namespace {

constexpr Millis between_name_checks = std::chrono::seconds(2);
constexpr Millis between_name_tries = std::chrono::minutes(1);

}  // namespace

LocalName::LocalName(Loop& loop, std::string name) : loop_(loop), name_(std::move(name)) {
  check();
}

void LocalName::check() {
  std::array<char, 256> bytes{};
  for (ssize_t count = 1; report_ >= 0 && count > 0;) {
    count = read(report_, bytes.data(), bytes.size());
    if (count > 0) reported_.append(bytes.data(), count);
    if (count == 0) withdraw();
  }
  // Avahi would go on under another name, which nobody knows.
  if (reported_.find("collision") != std::string::npos) withdraw();
  is_ours_ = reported_.find("Established under name '" + name_ + "'") != std::string::npos;

  const auto addresses = lan_addresses();
  const std::string address = addresses.empty() ? "" : addresses.front();
  const bool is_due = publisher_ == 0 && loop_.steady_time() - last_try_ > between_name_tries;
  if (std::exchange(address_, address) != address || is_due) {
    withdraw();
    last_try_ = loop_.steady_time();
    if (!address.empty()) publish(address);
  }
  next_check_ = loop_.after(between_name_checks, [this] { check(); });
}

void LocalName::publish(const std::string& address) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) return;
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  const auto most_open = std::min(sysconf(_SC_OPEN_MAX), 1L << 16);
  const pid_t child = fork();
  if (child == 0) {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    dup2(ends[1], STDOUT_FILENO);
    dup2(ends[1], STDERR_FILENO);
    // So that it keeps neither the port nor a connection open.
    for (int open = STDERR_FILENO + 1; open < most_open; ++open) close(open);
    execlp("avahi-publish", "avahi-publish", "--address", "--no-reverse", name_.c_str(),
           address.c_str(), nullptr);
    _exit(1);
  }
  close(ends[1]);
  report_ = ends[0];
  fcntl(report_, F_SETFL, O_NONBLOCK);
  publisher_ = std::max(0, child);
}

void LocalName::withdraw() {
  if (const pid_t child = std::exchange(publisher_, 0); child != 0) {
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
  }
  if (report_ >= 0) close(std::exchange(report_, -1));
  reported_.clear();
  is_ours_ = false;
}

}  // namespace parlour

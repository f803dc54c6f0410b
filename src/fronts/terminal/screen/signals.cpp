#include "fronts/terminal/screen/signals.hpp"

#include <sys/signalfd.h>
#include <unistd.h>

#include <csignal>
#include <initializer_list>

namespace parlour::terminal {
namespace {

sigset_t set_of(std::initializer_list<int> numbers) {
  sigset_t set;
  sigemptyset(&set);
  for (const int number : numbers) sigaddset(&set, number);
  return set;
}

}  // namespace

// They stay blocked to the end, so that a second Ctrl-C cannot cut short the closing of the store.
Signals::Signals() {
  const sigset_t set = set_of({SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGWINCH});
  pthread_sigmask(SIG_BLOCK, &set, nullptr);
  descriptor_ = signalfd(-1, &set, SFD_NONBLOCK | SFD_CLOEXEC);
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

Signals::~Signals() {
  ::close(descriptor_);
}

std::optional<Signals::Meaning> Signals::next() const {
  signalfd_siginfo info{};
  if (::read(descriptor_, &info, sizeof info) != sizeof info) return std::nullopt;
  if (info.ssi_signo == SIGWINCH) return Meaning::redraw;
  return info.ssi_signo == SIGTSTP ? Meaning::suspend : Meaning::leave;
}

void Signals::suspend() {
  const sigset_t set = set_of({SIGTSTP});
  pthread_sigmask(SIG_UNBLOCK, &set, nullptr);
  std::raise(SIGTSTP);
  pthread_sigmask(SIG_BLOCK, &set, nullptr);
}

}  // namespace parlour::terminal

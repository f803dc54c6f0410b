#include "fronts/terminal/screen/signals.hpp"

#include <boost/asio/signal_set.hpp>
#include <csignal>
#include <deque>
#include <mutex>
#include <span>
#include <thread>

#include "fronts/http_client/doorbell.hpp"

namespace parlour::terminal {
namespace {

constexpr std::array taken{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGWINCH};

void mask(int how, std::span<const int> numbers) {
  sigset_t set;
  sigemptyset(&set);
  for (const int number : numbers) sigaddset(&set, number);
  pthread_sigmask(how, &set, nullptr);
}

}  // namespace

/// Only its own thread takes the signals, so that they interrupt no other's calls.
struct Signals::Listener {
  Listener() {
    for (const int number : taken) signals.add(number);
    await_next();
    thread = std::jthread([this] {
      mask(SIG_UNBLOCK, taken);
      io.run();
    });
  }
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;
  ~Listener() { io.stop(); }

  void await_next() {
    signals.async_wait([this](boost::system::error_code /*cancelled*/, int number) {
      const std::scoped_lock lock(mutex);
      heard.push_back(number);
      bell.ring();
      await_next();
    });
  }

  boost::asio::io_context io{1};
  boost::asio::signal_set signals{io};
  Doorbell bell{io};
  std::mutex mutex;
  std::deque<int> heard;
  std::jthread thread;
};

// They stay blocked to the end, so that a second Ctrl-C cannot cut short the closing of the store.
Signals::Signals() {
  mask(SIG_BLOCK, taken);
  listener_ = std::make_unique<Listener>();
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

Signals::~Signals() = default;

int Signals::descriptor() const {
  return listener_->bell.descriptor();
}

std::optional<Signals::Meaning> Signals::next() const {
  const std::scoped_lock lock(listener_->mutex);
  if (listener_->heard.empty()) {
    listener_->bell.silence();
    return std::nullopt;
  }
  const int number = listener_->heard.front();
  listener_->heard.pop_front();
  if (number == SIGWINCH) return Meaning::redraw;
  return number == SIGTSTP ? Meaning::suspend : Meaning::leave;
}

void Signals::suspend() {
  constexpr std::array stop{SIGTSTP};
  struct sigaction usual{};
  struct sigaction ours{};
  usual.sa_handler = SIG_DFL;
  sigaction(SIGTSTP, &usual, &ours);
  mask(SIG_UNBLOCK, stop);
  std::raise(SIGTSTP);
  mask(SIG_BLOCK, stop);
  sigaction(SIGTSTP, &ours, nullptr);
}

}  // namespace parlour::terminal

// Thousands of WebSockets to loopback, and their timers, on one thread.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace parlour::load {

using Clock = std::chrono::steady_clock;

/// Letting go of it hangs up, and nothing more is heard of it.
class Line {
 public:
  Line() = default;
  Line(const Line&) = delete;
  Line& operator=(const Line&) = delete;
  virtual ~Line() = default;

  /// Sent in order, once the socket is open.
  virtual void send(std::string message) = 0;
};

struct LineOwner {
  std::function<void(std::string_view)> heard;
  std::function<void()> lost;  ///< Or never opened.
};

class Switchboard {
 public:
  Switchboard();
  Switchboard(const Switchboard&) = delete;
  Switchboard& operator=(const Switchboard&) = delete;
  ~Switchboard();

  [[nodiscard]] std::unique_ptr<Line> dial(int port, std::string target, LineOwner owner);
  void at(Clock::time_point moment, std::function<void()> task);
  /// Whether `done` came true in time.
  bool run_until(const std::function<bool()>& done, Clock::time_point deadline);

 private:
  struct Context;
  std::unique_ptr<Context> context_;
};

}  // namespace parlour::load

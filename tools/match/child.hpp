// Another program, spoken to in lines.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace parlour::chess::match {

class Child {
 public:
  using Deadline = std::chrono::steady_clock::time_point;

  /// The program is sought on PATH and in Debian's games folder. Throws `std::runtime_error` if it
  /// cannot be run.
  explicit Child(std::vector<std::string> command);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  /// Ends its input, gives it a moment to leave, and then kills it and whatever it started.
  ~Child();

  /// A line that cannot be delivered shows as an answer that never comes.
  void send(std::string_view line) const;

  /// Nothing once the deadline passes, a stop is asked for or the output ends.
  [[nodiscard]] std::optional<std::string> read_line(Deadline deadline,
                                                     const std::stop_token& stop = {});
  [[nodiscard]] bool has_ended() const { return ended_; }

 private:
  pid_t pid_ = 0;
  int socket_ = -1;
  std::string unread_;
  bool ended_ = false;
};

}  // namespace parlour::chess::match

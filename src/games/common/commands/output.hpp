// Results go to standard output; messages and progress go to standard error.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

#include "games/common/commands/command.hpp"
#include "games/common/refusal.hpp"

namespace parlour {

/// One object on one line.
void print_json(const Json& result);

/// A message on standard error, with control characters made harmless.
void complain(std::string_view message);

/// Reports the refusal, also as a result if `json` is set, and gives the status to exit with.
Exit give_up(const Refusal& refusal, bool json = false);

/// A bar that shows only on a terminal, and wipes itself at the end. For one thread.
class ProgressBar {
 public:
  ProgressBar(std::string label, std::uint64_t total);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  void show(std::uint64_t done);
  /// Makes way for a message.
  void wipe();

 private:
  std::string label_;
  std::uint64_t total_;
  bool on_terminal_;
  bool drawn_ = false;
  std::chrono::steady_clock::time_point last_drawn_ = std::chrono::steady_clock::now();
};

}  // namespace parlour

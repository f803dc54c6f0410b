#include "games/common/commands/output.hpp"

#include <unistd.h>

#include <algorithm>
#include <iostream>
#include <utility>

#include "base/strings.hpp"

namespace parlour {

void print_json(const Json& result) {
  std::cout << json_text(result) << '\n';
}

void complain(std::string_view message) {
  std::cerr << "parlour: " << printable(message, message.size()) << '\n';
}

Exit give_up(const Refusal& refusal, bool json) {
  if (json) print_json(reply_for(refusal));
  complain(say(refusal.reason));
  return Exit::bad_input;
}

ProgressBar::ProgressBar(std::string label, std::uint64_t total)
    : label_(std::move(label)),
      total_(total),
      on_terminal_(total > 0 && isatty(STDERR_FILENO) != 0) {}

ProgressBar::~ProgressBar() {
  wipe();
}

void ProgressBar::wipe() {
  if (std::exchange(drawn_, false)) std::cerr << "\r\x1b[K";
}

void ProgressBar::show(std::uint64_t done) {
  if (!on_terminal_) return;
  const auto now = std::chrono::steady_clock::now();
  if (now - last_drawn_ < std::chrono::milliseconds(100)) return;
  last_drawn_ = now;
  drawn_ = true;
  constexpr std::uint64_t width = 30;
  const std::uint64_t percent = std::min(done, total_) * 100 / total_;
  const std::uint64_t filled = percent * width / 100;
  std::cerr << '\r' << label_ << " [" << std::string(filled, '#')
            << std::string(width - filled, '.') << "] " << percent << '%';
}

}  // namespace parlour

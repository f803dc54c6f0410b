#include "terminal/pseudo_terminal.hpp"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <bit>
#include <chrono>
#include <csignal>
#include <cstring>
#include <stdexcept>
#include <utility>

#include "base/strings.hpp"
#include "support/programs.hpp"

namespace parlour::testing {
namespace {

constexpr int patience_ms = 60'000;

std::vector<char*> pointers_to(std::vector<std::string>& texts) {
  std::vector<char*> pointers(texts.size() + 1);
  std::ranges::transform(texts, pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

}  // namespace

PseudoTerminal::PseudoTerminal(std::vector<std::string> arguments,
                               std::vector<std::string> environment) {
  arguments.insert(arguments.begin(), parlour_program());
  // The first setting of a name is the one that counts.
  environment.insert(environment.end(), {"TERM=xterm", "LANG=C.UTF-8", "EDITRC=/dev/null"});
  const auto argv = pointers_to(arguments);
  const auto envp = pointers_to(environment);
  int slave = -1;
  if (openpty(&master_, &slave, nullptr, nullptr, nullptr) != 0) throw std::runtime_error("No pty");
  fcntl(master_, F_SETFD, FD_CLOEXEC);
  tcgetattr(master_, &modes_);
  resize(80, 24);
  process_ = fork();
  if (process_ == 0) {
    setsid();
    ioctl(slave, TIOCSCTTY, 0);
    for (const int descriptor : {0, 1, 2}) dup2(slave, descriptor);
    execve(argv[0], argv.data(), envp.data());
    _exit(127);
  }
  close(slave);
}

PseudoTerminal::~PseudoTerminal() {
  if (process_ > 0) {
    kill(process_, SIGKILL);
    waitpid(process_, nullptr, 0);
  }
  close(master_);
}

void PseudoTerminal::press(std::string_view keys) const {
  if (write(master_, keys.data(), keys.size()) != std::ssize(keys)) {
    throw std::runtime_error("The keyboard is dead");
  }
}

void PseudoTerminal::resize(int columns, int rows) {
  cells_.assign(rows, std::vector<std::string>(columns, " "));
  row_ = column_ = 0;
  const winsize size{static_cast<unsigned short>(rows), static_cast<unsigned short>(columns)};
  ioctl(master_, TIOCSWINSZ, &size);
}

void PseudoTerminal::signal(int number) const {
  if (process_ > 0) kill(process_, number);
}

bool PseudoTerminal::read_more() {
  pollfd watched{master_, POLLIN, 0};
  if (poll(&watched, 1, patience_ms) != 1) throw std::runtime_error("Stuck at:\n" + screen());
  std::array<char, 16'384> bytes{};
  const auto count = read(master_, bytes.data(), bytes.size());
  if (count <= 0) return false;
  output_.append(bytes.data(), count);
  while (const std::size_t taken = interpret(std::string_view(output_).substr(interpreted_))) {
    interpreted_ += taken;
  }
  return true;
}

void PseudoTerminal::await_output() {
  if (!read_more()) throw std::runtime_error("It ended at:\n" + screen());
}

void PseudoTerminal::catch_up() {
  constexpr int moment_ms = 10;
  for (pollfd watched{master_, POLLIN, 0}; poll(&watched, 1, moment_ms) == 1;) await_output();
}

void PseudoTerminal::await_until(const std::function<bool()>& is_so) {
  const auto give_up = std::chrono::steady_clock::now() + std::chrono::milliseconds(patience_ms);
  while (!is_so()) {
    if (std::chrono::steady_clock::now() > give_up) throw std::runtime_error("Still:\n" + screen());
    await_output();
  }
}

void PseudoTerminal::await(std::string_view text) try {
  await_until([&] { return shows(text); });
} catch (const std::runtime_error& error) {
  throw std::runtime_error("No “" + std::string(text) + "”. " + error.what());
}

int PseudoTerminal::exit_status() {
  while (read_more()) {
  }
  int status = 0;
  waitpid(std::exchange(process_, 0), &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

bool PseudoTerminal::shows(std::string_view text) const {
  return screen().find(text) != std::string::npos;
}

std::string PseudoTerminal::screen() const {
  std::string text;
  for (const auto& row : cells_) {
    for (const std::string& cell : row) text += cell;
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

bool PseudoTerminal::is_restored() const {
  termios now{};
  tcgetattr(master_, &now);
  return !is_on_second_screen_ && now.c_lflag == modes_.c_lflag && now.c_iflag == modes_.c_iflag &&
         now.c_oflag == modes_.c_oflag && std::memcmp(now.c_cc, modes_.c_cc, NCCS) == 0;
}

std::size_t PseudoTerminal::interpret(std::string_view bytes) {
  if (bytes.empty() || bytes == "\x1b") return 0;
  if (bytes.starts_with("\x1b[")) {
    const auto end = bytes.find_first_not_of("0123456789;?", 2);
    if (end == std::string_view::npos) return 0;
    control(std::string(bytes.substr(2, end - 2)), bytes[end]);
    return end + 1;
  }
  switch (bytes[0]) {
    case '\x1b':
      if (bytes[1] == '7') saved_ = {row_, column_};
      if (bytes[1] == '8') std::tie(row_, column_) = saved_;
      return 2;
    case '\r': column_ = 0; return 1;
    case '\n': feed_line(); return 1;
    case '\b': column_ -= column_ > 0 ? 1 : 0; return 1;
    case '\a': return 1;
    default: break;
  }
  const std::size_t length = std::max(std::countl_one(static_cast<unsigned char>(bytes[0])), 1);
  if (length > bytes.size()) return 0;
  put(bytes.substr(0, length));
  return length;
}

void PseudoTerminal::control(const std::string& parameters, char command) {
  const std::size_t count = parse_int(parameters.substr(0, parameters.find(';'))).value_or(1);
  std::vector<std::string>& row = cells_.at(row_);
  const std::size_t width = row.size();
  const auto here = row.begin() + std::min(column_, width);
  if (command == 'H') {
    row_ = std::min(count, cells_.size()) - 1;
    column_ = parse_int(parameters.substr(parameters.find(';') + 1)).value_or(1) - 1;
  }
  if (command == 'G') column_ = count - 1;
  if (command == 'K') std::fill(here, row.end(), " ");
  if (command == '@') row.insert(here, count, " ");
  if (command == 'P') row.erase(here, here + std::min<std::ptrdiff_t>(count, row.end() - here));
  row.resize(width, " ");
  if (parameters == "?1049") is_on_second_screen_ = command == 'h';
  if (parameters == "?1049" || command == 'J') {
    cells_.assign(cells_.size(), std::vector<std::string>(width, " "));
    row_ = column_ = 0;
  }
}

void PseudoTerminal::put(std::string_view character) {
  if (column_ >= cells_[row_].size()) {
    column_ = 0;
    feed_line();
  }
  cells_[row_][column_++] = character;
}

void PseudoTerminal::feed_line() {
  if (++row_ < cells_.size()) return;
  --row_;
  std::ranges::rotate(cells_, cells_.begin() + 1);
  std::ranges::fill(cells_.back(), " ");
}

}  // namespace parlour::testing

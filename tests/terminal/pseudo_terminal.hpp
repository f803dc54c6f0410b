// Runs parlour on a pseudo-terminal, and keeps the picture that a person would see.
#pragma once

#include <termios.h>

#include <functional>
#include <string>
#include <vector>

namespace parlour::testing {

class PseudoTerminal {
 public:
  /// 80 by 24, as `xterm` in UTF-8, but for what `environment` says.
  explicit PseudoTerminal(std::vector<std::string> arguments,
                          std::vector<std::string> environment = {});
  PseudoTerminal(const PseudoTerminal&) = delete;
  PseudoTerminal& operator=(const PseudoTerminal&) = delete;
  ~PseudoTerminal();

  void press(std::string_view keys) const;
  void enter(const std::string& line) const { press(line + "\r"); }
  void resize(int columns, int rows);
  void signal(int number) const;

  /// These wait, and throw with the screen if they wait in vain.
  void await(std::string_view text);
  void await_until(const std::function<bool()>& is_so);
  void await_output();
  /// Reads until the program has nothing more to say for a moment.
  void catch_up();
  int exit_status();

  [[nodiscard]] bool shows(std::string_view text) const;
  /// Rows without their last blanks, each ending in a line feed.
  [[nodiscard]] std::string screen() const;
  /// Every byte that was written to the terminal.
  [[nodiscard]] const std::string& output() const { return output_; }
  /// Its modes are as they were at the start, and it is on its first screen.
  [[nodiscard]] bool is_restored() const;

 private:
  bool read_more();
  /// Returns how many bytes it took: none if they are not yet whole.
  std::size_t interpret(std::string_view bytes);
  void control(const std::string& parameters, char command);
  void put(std::string_view character);
  void feed_line();

  int master_ = -1;
  int process_ = 0;
  termios modes_{};
  std::string output_;
  std::size_t interpreted_ = 0;
  std::vector<std::vector<std::string>> cells_;
  std::size_t row_ = 0;
  std::size_t column_ = 0;
  std::pair<std::size_t, std::size_t> saved_;
  bool is_on_second_screen_ = false;
};

}  // namespace parlour::testing

// Puts frames on standard output: over the whole screen where it can, and else line after line.
#pragma once

#include "fronts/terminal/screen/console.hpp"
#include "fronts/terminal/screen/frame.hpp"

namespace parlour::terminal {

class Display {
 public:
  explicit Display(Console console) : console_(console) {}
  Display(const Display&) = delete;
  Display& operator=(const Display&) = delete;
  ~Display() { step_aside(); }

  /// Returns whether the line that is being typed was wiped, and must be drawn again.
  [[nodiscard]] bool show(const Frame& frame);
  /// Moves on from a line that was entered, to where the next is typed.
  void end_line();
  /// Gives the terminal back as it was found. The next frame is drawn afresh.
  void step_aside();
  /// Leaves the board and these last words in the terminal's own scrollback.
  void finish(const Frame& frame, const std::vector<std::string>& farewell);

 private:
  bool paint(const Frame& frame, Size size);
  bool scroll(const Frame& frame);
  [[nodiscard]] std::string board_text(const Frame& frame) const;

  Console console_;
  std::vector<std::string> painted_;  ///< Each row, while the whole screen is ours.
  std::size_t entries_shown_ = 0;
  int board_shown_ = -1;
  std::vector<std::string> prompt_shown_;
};

}  // namespace parlour::terminal

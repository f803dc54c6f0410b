// What is at the other end of standard input and output.
#pragma once

#include "games/common/text_board/text_grid.hpp"

namespace parlour::terminal {

struct Console {
  Look look;
  bool words_only = false;
  bool is_typed = false;  ///< A person is at the keyboard, not a pipe.
  bool can_edit = false;  ///< And the terminal can move its cursor.
};

/// Also sets the locale's character type, so call it before any thread starts.
[[nodiscard]] Console inspect_console(bool ascii, bool words_only);

struct Size {
  int columns;
  int rows;
};

/// 80 by 24 if it cannot be known.
[[nodiscard]] Size terminal_size();

}  // namespace parlour::terminal

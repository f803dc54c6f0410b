// All that there is to show, before anything is decided about where.
#pragma once

#include <functional>

#include "games/common/text_board/terminal_game.hpp"

namespace parlour::terminal {

struct Entry {
  /// What happened at the table, or else an answer to what was typed, which may be a line of a
  /// file.
  enum class Kind { told, reply, problem, file };

  Kind kind;
  std::string text;
};

struct PlayerLine {
  Badge badge;
  std::string name;
  std::string note;   ///< Such as the computer's level. It may be empty.
  std::string clock;  ///< Empty if nobody is timed.
  bool is_awaited = false;
};

struct Frame {
  std::string title;
  std::function<TextGrid(int rows)> board;
  int board_number = 0;  ///< Changes when the board is worth showing again.
  std::vector<PlayerLine> players;
  std::vector<std::string> score_sheet;

  std::span<const Entry> transcript;  ///< It only grows.
  std::size_t game_from = 0;          ///< The first entry of this game.
  std::size_t fresh_from = 0;         ///< The first entry since a line was last typed.

  std::vector<std::string> prompt;  ///< What is awaited, and then any choices.
  std::string time_left;            ///< A sentence, for whoever must act here.
  bool is_passing = false;          ///< It will change by itself in a moment.
};

}  // namespace parlour::terminal

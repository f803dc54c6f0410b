// A new game's flags, as a request for a table.
#pragma once

#include "games/common/text_board/terminal_game.hpp"

namespace parlour::terminal {

struct NewGame {
  std::vector<std::string> players;
  int level = 1;
  std::string seat;
  std::string preset;
  std::string rules_file;
  std::vector<std::string> house_rules;
  std::string start;
  std::vector<std::string> clocks;
  bool real_dice = false;
  bool coach = false;
};

/// Checked as the server will check it, so that a slip makes no data folder.
[[nodiscard]] Checked<Json> table_request(const GameKind& kind, const TerminalGame& game,
                                          const NewGame& flags);

}  // namespace parlour::terminal

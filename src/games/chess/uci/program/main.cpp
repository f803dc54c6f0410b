// parlour-uci: `parlour uci` for the clients that cannot pass an argument.
#include <iostream>

#include "games/chess/commands/chess_command.hpp"
#include "games/common/commands/command_line.hpp"

int main(int count, char** arguments) {
  std::ios::sync_with_stdio(false);
  parlour::chess::keep_endgame_tables();
  parlour::Command program = parlour::chess::uci_command();
  program.name = "parlour-uci";
  return static_cast<int>(parlour::run_command_line(program, count, arguments));
}

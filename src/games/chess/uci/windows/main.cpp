// parlour-uci.exe, which has no flags and so does without their parser.
#include <iostream>

#include "games/chess/commands/chess_command.hpp"

int main(int count, char** arguments) {
  std::ios::sync_with_stdio(false);
  parlour::chess::keep_endgame_tables();
  const parlour::Command program = parlour::chess::uci_command();
  if (count == 1) return static_cast<int>(program.run());
  for (const parlour::Command& command : program.subcommands) {
    if (count == 2 && command.name == arguments[1]) return static_cast<int>(command.run());
  }
  std::cerr << "Usage: parlour-uci [bench]\n";
  return static_cast<int>(parlour::Exit::bad_usage);
}

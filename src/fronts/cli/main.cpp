#include <exception>
#include <iostream>

#include "fronts/cli/commands.hpp"
#include "fronts/cli/manual.hpp"
#include "fronts/terminal/play_command.hpp"
#include "games/common/commands/command_line.hpp"
#include "games/common/commands/output.hpp"
#include "games/registry/registry.hpp"

int main(int count, char** arguments) {
  using namespace parlour;
  std::ios::sync_with_stdio(false);
  keep_game_caches();
  Command program{.name = "parlour",
                  .summary = "The family games box",
                  .example = "parlour serve --lan",
                  .subcommands = {serve_command(all_games()),
                                  terminal::play_command(all_games(), terminal_games()),
                                  games_command(all_games()), household_command(all_games()),
                                  store_command(all_games()), referee_command(all_games()),
                                  review_command(all_games()), verify_command(all_games()),
                                  tournament_command()}};
  for (Command& command : game_commands()) program.subcommands.push_back(std::move(command));
  add_manual_commands(program);
  try {
    const Exit status = run_command_line(program, count, arguments);
    if (std::cout.flush()) return static_cast<int>(status);
    complain(say({"console.cannot_write"}));
  } catch (const std::exception& error) {
    complain(error.what());
  }
  return static_cast<int>(Exit::bad_input);
}

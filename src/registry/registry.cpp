#include "registry/registry.hpp"

#include "chess/adapter/chess_kind.hpp"
#include "chess/commands/annotator.hpp"
#include "chess/commands/chess_command.hpp"
#include "chess/terminal/chess_terminal.hpp"
#include "ludo/adapter/ludo_game.hpp"
#include "ludo/commands/commands.hpp"
#include "ludo/terminal/ludo_terminal.hpp"
#include "snakes/adapter/snakes_game.hpp"
#include "snakes/commands/commands.hpp"
#include "snakes/terminal/snakes_terminal.hpp"

namespace parlour {

GameKinds all_games() {
  static const std::vector<GameKind> kinds{
      chess::chess_kind(),
      ludo::game_kind(),
      snakes::game_kind(),
  };
  return kinds;
}

TerminalGames terminal_games() {
  static const std::array games{
      &chess::terminal_game(),
      &ludo::terminal_game(),
      &snakes::terminal_game(),
  };
  return games;
}

std::vector<Command> game_commands() {
  return {
      chess::chess_command(),
      chess::uci_command(),
      ludo::commands(),
      snakes::commands(),
  };
}

std::vector<Annotator> game_annotators() {
  return {chess::annotator()};
}

}  // namespace parlour

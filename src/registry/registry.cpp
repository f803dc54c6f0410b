#include "registry/registry.hpp"

#include "chess/adapter/chess_kind.hpp"
#include "chess/commands/annotator.hpp"
#include "chess/commands/chess_command.hpp"
#include "chess/lessons/lessons.hpp"
#include "chess/terminal/chess_terminal.hpp"
#include "lessons/services.hpp"
#include "ludo/adapter/ludo_game.hpp"
#include "ludo/commands/commands.hpp"
#include "ludo/lessons/lessons.hpp"
#include "ludo/terminal/ludo_terminal.hpp"
#include "snakes/adapter/snakes_game.hpp"
#include "snakes/commands/commands.hpp"
#include "snakes/lessons/lessons.hpp"
#include "snakes/terminal/snakes_terminal.hpp"

namespace parlour {

GameKinds all_games() {
  static const std::vector<GameKind> kinds{
      lessons::with_lessons(chess::chess_kind(), chess::course),
      lessons::with_lessons(ludo::game_kind(), ludo::course),
      lessons::with_lessons(snakes::game_kind(), snakes::course),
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

#include "registry/registry.hpp"

#include "chess/adapter/chess_kind.hpp"
#include "chess/commands/annotator.hpp"
#include "chess/commands/chess_command.hpp"
#include "ludo/adapter/ludo_game.hpp"
#include "ludo/commands/commands.hpp"
#include "snakes/adapter/snakes_game.hpp"
#include "snakes/commands/commands.hpp"

namespace parlour {

GameKinds all_games() {
  static const std::vector<GameKind> kinds{
      chess::chess_kind(),
      ludo::game_kind(),
      snakes::game_kind(),
  };
  return kinds;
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

#include "registry/registry.hpp"

#include "snakes/adapter/snakes_game.hpp"
#include "snakes/commands/commands.hpp"

namespace parlour {

GameKinds all_games() {
  static const std::vector<GameKind> kinds{
      snakes::game_kind(),
  };
  return kinds;
}

std::vector<Command> game_commands() {
  return {
      snakes::commands(),
  };
}

}  // namespace parlour

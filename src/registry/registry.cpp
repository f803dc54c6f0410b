#include "registry/registry.hpp"

#include "snakes/adapter/snakes_game.hpp"

namespace parlour {

GameKinds all_games() {
  static const std::vector<GameKind> kinds{
      snakes::game_kind(),
  };
  return kinds;
}

std::vector<Command> game_commands() {
  return {};
}

}  // namespace parlour

#include "registry/registry.hpp"

namespace parlour {

GameKinds all_games() {
  static const std::vector<GameKind> kinds{};
  return kinds;
}

std::vector<Command> game_commands() {
  return {};
}

}  // namespace parlour

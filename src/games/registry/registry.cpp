#include "games/registry/registry.hpp"

#include "games/chess/adapter/chess_kind.hpp"
#include "games/chess/commands/chess_command.hpp"
#include "games/chess/commands/reviewer.hpp"
#include "games/chess/lessons/lessons.hpp"
#include "games/chess/terminal/chess_terminal.hpp"
#include "games/common/lessons/services.hpp"
#include "games/common/review/report.hpp"
#include "games/ludo/adapter/ludo_game.hpp"
#include "games/ludo/commands/commands.hpp"
#include "games/ludo/lessons/lessons.hpp"
#include "games/ludo/terminal/ludo_terminal.hpp"
#include "games/snakes/adapter/snakes_game.hpp"
#include "games/snakes/commands/commands.hpp"
#include "games/snakes/lessons/lessons.hpp"
#include "games/snakes/terminal/snakes_terminal.hpp"

namespace parlour {

void keep_game_caches() {
  chess::keep_endgame_tables();
}

GameKinds all_games() {
  const auto complete = [](GameKind kind, auto course, const Reviewer& reviewer) {
    kind.reviewer = &reviewer;
    return lessons::with_lessons(std::move(kind), course);
  };
  static const std::vector<GameKind> kinds{
      complete(chess::chess_kind(), chess::course, chess::reviewer),
      complete(ludo::game_kind(), ludo::course, luck_and_skill),
      complete(snakes::game_kind(), snakes::course, luck_and_skill),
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

}  // namespace parlour

// What a review takes from a game's record.
#pragma once

#include <ctime>
#include <set>

#include "games/common/game.hpp"

namespace parlour {

struct PlayedGame {
  struct Player {
    std::string name;  ///< May be empty.
    bool computer = false;
    int hints = 0;
  };

  const GameKind* kind = nullptr;
  Setup setup;
  std::vector<Player> players;       ///< By seat; may be left empty.
  std::vector<std::string> actions;  ///< Those that stand.
  std::set<std::size_t> stood_in;    ///< The actions that a computer played for a person.
  int takebacks = 0;
  bool real_dice = false;
  std::optional<std::time_t> began;
};

/// Plays one of its actions in `game`. A refusal says which action is at fault.
Checked<Step> replay_action(const PlayedGame& played, std::size_t index, Game& game);

}  // namespace parlour

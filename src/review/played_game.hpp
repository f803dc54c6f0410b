// What a review takes from a game's record.
#pragma once

#include <set>

#include "game/game.hpp"

namespace parlour {

/// Some eight times an ordinary game of Ludo.
constexpr std::size_t most_reviewed_actions = 5000;

struct PlayedGame {
  struct Player {
    std::string name;  ///< May be empty.
    bool computer = false;
    int hints = 0;
  };

  const GameKind* kind = nullptr;  ///< One that has a judge.
  Setup setup;
  std::vector<Player> players;       ///< By seat; may be left empty.
  std::vector<std::string> actions;  ///< Those that stand.
  std::set<std::size_t> stood_in;    ///< The actions that a computer played for a person.
  int takebacks = 0;
  bool real_dice = false;
};

/// Reads a record in any encoding. Its dice are not checked, and it need have no events.
[[nodiscard]] Checked<PlayedGame> read_record(GameKinds kinds, std::string_view bytes);

}  // namespace parlour

// What a bare `parlour play` asks: which game, and who plays it.
#pragma once

#include "fronts/terminal/opening.hpp"
#include "fronts/terminal/session.hpp"

namespace parlour::terminal {

/// A saved game, or else a new one.
struct MenuChoice {
  std::string saved_id;
  const TerminalGame* game = nullptr;
  NewGame wanted;
};

/// Nothing if the player leaves. It reads no more of the input than its own answers.
[[nodiscard]] std::optional<MenuChoice> ask_menu(GameSet game_set, const std::string& data,
                                                 const Console& console);

}  // namespace parlour::terminal

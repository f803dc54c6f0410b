#pragma once

#include <initializer_list>

#include "games/ludo/rules/match.hpp"

namespace parlour::ludo {

struct Placed {
  Colour colour;
  std::initializer_list<Progress> out;
};

/// Pieces that are not named are in base, and the first colour is to roll.
inline Match match_of(std::initializer_list<Placed> players, const Rules& rules = {}) {
  Start start{.turn = players.begin()->colour};
  for (const Placed& player : players) {
    start.players.add(player.colour);
    for (const Progress place : player.out) start.board[player.colour].move(in_base, place);
  }
  return {Rulebook(rules), position_at(Rulebook(rules), start)};
}

constexpr Rules plain_board{.board = Marks::plain};

}  // namespace parlour::ludo

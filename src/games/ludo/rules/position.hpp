#pragma once

#include <optional>

#include "base/fixed_list.hpp"
#include "games/ludo/rules/events.hpp"

namespace parlour::ludo {

using ColourList = FixedList<Colour, all_colours.size()>;

/// How far a player's turn has gone.
struct TurnSoFar {
  Colour colour = Colour::red;
  Dice unplayed;             ///< None while a roll is awaited.
  int sixes = 0;             ///< In a row, where they are limited.
  int tries = 0;             ///< Rolls left in which to make a first move.
  Again earned = Again::no;  ///< By the roll that is being played.
};

struct Position {
  Board board;
  TurnSoFar turn;
  Colours playing;       ///< Neither done nor retired.
  ColourList done{};     ///< In the order that they were done.
  ColourList retired{};  ///< In the order that they left.
  Colours winners;       ///< None until the game is over.

  [[nodiscard]] constexpr bool is_over() const { return !winners.empty(); }
};

constexpr bool is_done(const Rules& rules, const Pieces& pieces) {
  return pieces.at_least(rules.pieces_to_win).has(home);
}

constexpr TurnSoFar new_turn(const Rules& rules, const Board& board, Colour colour) {
  const bool gets_tries = rules.entry_tries > 1 && !board[colour].in_play().any();
  return {.colour = colour, .tries = gets_tries ? rules.entry_tries : 0};
}

/// Takes a player who has enough pieces home out of the game, and sees whether that ends it.
void mark_done(const Rules& rules, Position& position, Colour colour);

/// Takes a player's pieces off the board. A partner plays on alone, and the last side left wins.
void mark_retired(const Rules& rules, Position& position, Colour colour);

/// The order at the end: those who were done, then under `play_on` everyone else.
[[nodiscard]] ColourList final_places(const Rules& rules, const Position& position);

/// The beginning of a turn, as someone has described it.
struct Start {
  Board board;
  Colours players;
  Colour turn = Colour::red;
};

struct StartFault {
  enum class Kind {
    too_few_players,
    teams_need_four,
    turn_not_playing,
    turn_is_done,
    done_but_on_board,
    too_many_done,
  };

  Kind kind;
  Colour colour = Colour::red;
};

[[nodiscard]] std::optional<StartFault> fault_in(const Rules& rules, const Start& start);

/// `start` must have no fault. Players who are done already are placed clockwise from red.
[[nodiscard]] Position position_at(const Rules& rules, const Start& start);

}  // namespace parlour::ludo

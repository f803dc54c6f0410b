#pragma once

#include <algorithm>
#include <optional>

#include "base/fixed_list.hpp"
#include "games/ludo/rules/events.hpp"

namespace parlour::ludo {

using ColourList = FixedList<Colour, most_arms>;

constexpr bool is_among(const ColourList& list, Colour colour) {
  return std::ranges::find(list, colour) != list.end();
}

/// How far a player's turn has gone.
struct TurnSoFar {
  Colour colour = Colour::red;  ///< Who rolls.
  Dice unplayed;                ///< None while a roll is awaited.
  int sixes = 0;                ///< In a row, where they are limited.
  int tries = 0;                ///< Rolls left in which to make a first move.
  Again earned = Again::no;     ///< By the roll that is being played.

  friend constexpr bool operator==(const TurnSoFar&, const TurnSoFar&) = default;
};

template <Form F>
struct BasicPosition {
  BasicBoard<F> board;
  TurnSoFar turn;
  Colours playing;       ///< Neither done nor retired.
  ColourList done{};     ///< In the order that they were done.
  ColourList retired{};  ///< In the order that they left.
  Colours winners;       ///< None until the game is over.

  [[nodiscard]] constexpr bool is_over() const { return !winners.empty(); }

  /// For a game that the compact form can play.
  template <Form Other>
  [[nodiscard]] constexpr BasicPosition<Other> in_form() const {
    return {BasicBoard<Other>(board), turn, playing, done, retired, winners};
  }
};

using Position = BasicPosition<Form::general>;

template <Form F>
constexpr bool is_done(const BasicRulebook<F>& rules, const BasicPieces<F>& pieces) {
  return pieces.at_least(rules.pieces_to_win).has(rules.home());
}

/// Those who take turns: the colours that are playing, and any partners who roll for them.
template <Form F>
constexpr Colours rollers(const BasicRulebook<F>& rules, const BasicPosition<F>& position) {
  Colours colours = position.playing;
  if (!rules.has_partner_rolls()) return colours;
  for (const Colour colour : position.done) {
    colours.add_if(colour, position.playing.has(rules.opposite(colour)));
  }
  return colours;
}

/// The colour whose pieces one of the `rollers` plays with.
template <Form F>
constexpr Colour moved_by(const BasicRulebook<F>& rules, const BasicPosition<F>& position,
                          Colour roller) {
  const bool helps = rules.has_partner_rolls() && !position.playing.has(roller);
  return helps ? rules.opposite(roller) : roller;
}

template <Form F>
constexpr TurnSoFar new_turn(const BasicRulebook<F>& rules, const BasicPosition<F>& position,
                             Colour roller) {
  const bool gets_tries = rules.entry_tries > 1 &&
                          !position.board.in_play(rules, moved_by(rules, position, roller)).any();
  return {.colour = roller, .tries = gets_tries ? rules.entry_tries : 0};
}

/// Takes a player who has enough pieces home out of the game, and sees whether that ends it.
template <Form F>
void mark_done(const BasicRulebook<F>& rules, BasicPosition<F>& position, Colour colour);

/// Takes a player's pieces off the board. A partner plays on alone, and the last side left wins.
void mark_retired(const Rulebook& rules, Position& position, Colour colour);

/// The order at the end: those who were done, then under `play_on` everyone else.
[[nodiscard]] ColourList final_places(const Rules& rules, const Position& position);

/// A position, as someone has described it. All but the first three may be left out.
struct Start {
  Board board;
  Colours players;
  Colour turn = Colour::red;
  std::optional<TurnSoFar> so_far;  ///< Of a turn that has begun. Its colour is ignored.
  ColourList done{};                ///< Those that it leaves out come after, clockwise from red.
  ColourList retired{};
  Colours winners;
};

struct StartFault {
  enum class Kind {
    too_few_players,
    teams_need_every_arm,
    turn_not_playing,
    turn_is_done,
    done_but_on_board,
    too_many_done,
    not_done,
    retired_but_on_board,
    wrong_winners,
    impossible_turn,
  };

  Kind kind;
  Colour colour = Colour::red;
};

/// Every colour and place in `start` must be one that the rules' board has.
[[nodiscard]] std::optional<StartFault> fault_in(const Rulebook& rules, const Start& start);

/// `start` must have no fault.
[[nodiscard]] Position position_at(const Rulebook& rules, const Start& start);

}  // namespace parlour::ludo

// The order of play: rolls, moves, further rolls and the passing of the turn.
#pragma once

#include "games/ludo/rules/landing.hpp"
#include "games/ludo/rules/position.hpp"

namespace parlour::ludo {

constexpr bool counts_as_six(const Rules& rules, Dice dice) {
  if (!dice.both()) return dice.first == 6;
  return rules.two_dice_bonus == TwoDiceBonus::any_six ? dice.shows(6) : dice.total() == 12;
}

/// A game in progress. Until it is over it awaits a move if `moves()` has any, and otherwise a
/// roll.
class Match {
 public:
  constexpr Match(const Rulebook& rules, const Position& position)
      : rules_(rules), position_(position) {
    Unwatched nobody;
    if (position_.turn.unplayed.any()) offer_moves(position_.turn.unplayed, nobody);
  }

  [[nodiscard]] constexpr const Rulebook& rules() const { return rules_; }
  [[nodiscard]] constexpr const Position& position() const { return position_; }
  [[nodiscard]] constexpr const Board& board() const { return position_.board; }
  [[nodiscard]] constexpr Colour mover() const { return position_.turn.colour; }
  [[nodiscard]] constexpr const MoveList& moves() const { return moves_; }
  [[nodiscard]] constexpr bool is_over() const { return position_.is_over(); }

  template <typename Witness = Unwatched>
  constexpr void roll(Dice dice, Witness&& witness = {}) {
    TurnSoFar& turn = position_.turn;
    const bool six = counts_as_six(rules_, dice);
    turn.sixes = (turn.sixes + 1) * static_cast<int>(six & rules_.three_sixes);
    if (turn.sixes == 3) {
      witness(event::ThirdSix{});
      pass_turn();
      return;
    }

    if (turn.tries > 0) --turn.tries;
    turn.earned = six ? Again::six : Again::no;
    offer_moves(dice, witness);
  }

  /// `move` is one of `moves()`.
  template <typename Witness = Unwatched>
  constexpr Landing play(Move move, Witness&& witness = {}) {
    TurnSoFar& turn = position_.turn;
    const Landing landing = make_move(rules_, position_.board, turn.colour, move, witness);
    const Dice unplayed = turn.unplayed.without(move.roll);
    turn.tries = 0;
    moves_.clear();
    if (landing.captured && rules_.bonus_on_capture) earn(Again::capture);
    if (rules_.bonus_on_finish && landing.rests_on == home) earn(Again::finished_piece);
    if (is_done(rules_, board()[turn.colour])) [[unlikely]] {
      mark_done(rules_, position_, turn.colour);
      witness(event::Done{});
      pass_turn();
    } else if (unplayed.any()) [[unlikely]] {
      offer_moves(unplayed, witness);
    } else {
      end_roll(witness);
    }
    return landing;
  }

  /// `colour` is still playing, though it need not be their turn.
  void retire(Colour colour) {
    mark_retired(rules_, position_, colour);
    if (colour == mover() || is_over()) {
      moves_.clear();
      pass_turn();
    } else if (position_.turn.unplayed.any()) {
      // Their blocks are gone, which can only add to the moves.
      list_moves(rules_, board(), mover(), position_.turn.unplayed, moves_);
    }
  }

 private:
  /// One roll earns one further roll at most, however many reasons there are.
  constexpr void earn(Again why) {
    if (position_.turn.earned == Again::no) position_.turn.earned = why;
  }

  template <typename Witness>
  constexpr void offer_moves(Dice unplayed, Witness& witness) {
    list_moves(rules_, board(), mover(), unplayed, moves_);
    if (moves_.empty()) {
      witness(event::DiceLost{unplayed});
      end_roll(witness);
    } else {
      position_.turn.unplayed = unplayed;
    }
  }

  /// Whether the turn passes is told by arithmetic, since a branch on a six cannot be predicted.
  /// A turn that passes here has no sixes to forget.
  template <typename Witness>
  constexpr void end_roll(Witness& witness) {
    TurnSoFar& turn = position_.turn;
    if (turn.tries > 0) earn(Again::another_try);
    const bool again = turn.earned != Again::no;
    if (again) witness(event::RollsAgain{turn.earned});
    turn.colour = position_.playing.after(clockwise(turn.colour, -static_cast<int>(again)));
    turn.unplayed = {};
    turn.earned = Again::no;
    if (rules_.entry_tries > 1 && !again) turn = new_turn(rules_, board(), turn.colour);
  }

  constexpr void pass_turn() {
    position_.turn = new_turn(rules_, board(), position_.playing.after(mover()));
  }

  Rulebook rules_;
  Position position_;
  MoveList moves_;
};

}  // namespace parlour::ludo

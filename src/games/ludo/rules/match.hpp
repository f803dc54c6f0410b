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
template <Form F>
class BasicMatch {
 public:
  constexpr BasicMatch(const BasicRulebook<F>& rules, const BasicPosition<F>& position)
      : rules_(rules), position_(position) {
    Unwatched nobody;
    if (position_.turn.unplayed.any()) offer_moves(position_.turn.unplayed, nobody);
  }

  [[nodiscard]] constexpr const BasicRulebook<F>& rules() const { return rules_; }
  [[nodiscard]] constexpr const BasicPosition<F>& position() const { return position_; }
  [[nodiscard]] constexpr const BasicBoard<F>& board() const { return position_.board; }
  /// Whose turn it is.
  [[nodiscard]] constexpr Colour roller() const { return position_.turn.colour; }
  /// Whose pieces the turn is played with: the roller's, unless they roll for a partner.
  [[nodiscard]] constexpr Colour mover() const { return moved_by(rules_, position_, roller()); }
  [[nodiscard]] constexpr const BasicMoveList<F>& moves() const { return moves_; }
  /// The progress that one of `moves()` counts up to, before any bounce.
  [[nodiscard]] constexpr Progress count_of(Move move) const {
    return ludo::count_of(rules_, move, board().is_kept_out(rules_, mover()));
  }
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
    const Colour colour = mover();
    const Landing landing = make_move(rules_, position_.board, colour, move, witness);
    const Dice unplayed = turn.unplayed.without(move.roll);
    turn.tries = 0;
    moves_.clear();
    if (landing.captured && rules_.bonus_on_capture) earn(Again::capture);
    if (rules_.bonus_on_finish && landing.rests_on == rules_.home()) earn(Again::finished_piece);
    if (is_done(rules_, board()[colour])) [[unlikely]] {
      mark_done(rules_, position_, colour);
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
    const bool was_moving = colour == mover();
    mark_retired(rules_, position_, colour);
    if (was_moving || is_over()) {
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
    const Colour before_next = rules_.clockwise(turn.colour, again * (rules_.arm_count() - 1));
    turn.colour = rollers(rules_, position_).after(before_next);
    turn.unplayed = {};
    turn.earned = Again::no;
    if (rules_.entry_tries > 1 && !again) turn = new_turn(rules_, position_, turn.colour);
  }

  constexpr void pass_turn() {
    position_.turn = new_turn(rules_, position_, rollers(rules_, position_).after(roller()));
  }

  BasicRulebook<F> rules_;
  BasicPosition<F> position_;
  BasicMoveList<F> moves_;
};

using Match = BasicMatch<Form::general>;
using CompactMatch = BasicMatch<Form::compact>;

}  // namespace parlour::ludo

// Which moves a roll allows. Each rule is a set of places, so all four pieces are judged at once.
#pragma once

#include <array>
#include <cstdint>
#include <ranges>

#include "games/ludo/rules/board.hpp"

namespace parlour::ludo {

/// A roll, or what is unplayed of one. A die that is not there shows 0, and is never the first.
struct Dice {
  int first = 0;
  int second = 0;

  [[nodiscard]] constexpr bool any() const { return first != 0; }
  [[nodiscard]] constexpr bool both() const { return second != 0; }
  [[nodiscard]] constexpr int total() const { return first + second; }
  [[nodiscard]] constexpr bool shows(int face) const { return first == face || second == face; }
  /// What is left once one die, or the total, is played.
  [[nodiscard]] constexpr Dice without(int played) const { return {total() - played, 0}; }

  friend constexpr bool operator==(Dice, Dice) = default;
};

struct Move {
  Progress from;
  std::int16_t roll;  ///< The die, or the total, that it uses.
  bool pair;          ///< Two pieces of a block go together.

  [[nodiscard]] constexpr bool enters() const { return from == in_base; }
  [[nodiscard]] constexpr int pieces() const { return pair ? 2 : 1; }
  [[nodiscard]] constexpr int steps() const { return enters() ? 1 : roll >> (pair ? 1 : 0); }

  friend constexpr bool operator==(Move, Move) = default;
};

/// The progress that a move counts up to, before any bounce.
template <Form F>
constexpr Progress count_of(const BasicRulebook<F>& rules, Move move, bool kept_out) {
  if (move.pair || rules.goes_round()) [[unlikely]] {
    return rules.count(move.from, move.steps(), kept_out);
  }
  // Entering is told by arithmetic, since a branch on it cannot be predicted.
  return (move.from + move.roll) & ~(move.from >> 31);
}

template <Form F>
class BasicMoveList {
 public:
  /// Each die alone and as a pair, and the total.
  static constexpr int capacity = 5 * pieces_each;

  /// One move from each of up to four places. All four slots are written, to avoid branching.
  constexpr void add(BasicPlaces<F> from, int roll, bool pair) {
    const int first = size_;
    int added = 0;
    for (int piece = 0; piece < pieces_each; ++piece) {
      from_[first + piece] = from;
      uses_[first + piece] = roll << 1 | (pair ? 1 : 0);
      added += from.one_if_any();
      from = from.without_first();
    }
    size_ = first + added;
  }
  constexpr void clear() { size_ = 0; }

  [[nodiscard]] constexpr int size() const { return size_; }
  [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
  [[nodiscard]] constexpr Move operator[](int index) const {
    return {from_[index].first(), static_cast<std::int16_t>(uses_[index] >> 1),
            (uses_[index] & 1) != 0};
  }

  [[nodiscard]] constexpr auto all() const {
    return std::views::iota(0, size_) |
           std::views::transform([this](int index) { return (*this)[index]; });
  }

 private:
  /// A move is from the first of its places, which is looked for only if the move is wanted.
  std::array<BasicPlaces<F>, capacity> from_{};
  std::array<int, capacity> uses_{};  ///< Twice the roll, and one more for a pair.
  int size_ = 0;
};

using MoveList = BasicMoveList<Form::general>;

/// The way ahead, as the player to move sees it.
template <Form F>
class Outlook {
  using Set = BasicPlaces<F>;

 public:
  constexpr Outlook(const BasicRulebook<F>& rules, const BasicBoard<F>& board, Colour mover)
      : rules_(rules),
        own_(board[mover]),
        own_blocks_(board.blocks_of(rules, mover)),
        opposing_blocks_(board.opposing_blocks(rules, mover)),
        kept_out_(board.is_kept_out(rules, mover)) {}

  [[nodiscard]] constexpr bool is_kept_out() const { return F == Form::general && kept_out_; }
  [[nodiscard]] constexpr Set opposing_blocks() const { return opposing_blocks_; }
  [[nodiscard]] constexpr Set own_blocks() const { return own_blocks_; }
  /// The player's own pieces in the home column, where they may not be passed.
  [[nodiscard]] constexpr Set column_bars() const { return own_.places() & rules_.no_passing(); }

  /// An opposing block may be neither passed nor landed on; a piece in the column not passed.
  [[nodiscard]] constexpr Set barred(int steps) const {
    return (opposing_blocks_ | column_bars()).passed_from(steps) |
           opposing_blocks_.landed_on_from(steps);
  }

  /// The pieces that a bounce would pass on its way back. A piece does not bar itself.
  [[nodiscard]] constexpr Set bars_to_bouncing(Progress from, int steps) const {
    if (from + steps <= rules_.home()) return {};
    const Set left_behind = column_bars() - (Set::of(from) - own_.pairs());
    return left_behind.between(rules_.after_bounce(from + steps) + 1, rules_.home());
  }

  /// Whether the move is over the square behind the start, or to it or from it.
  [[nodiscard]] constexpr bool goes_round(Progress from, int steps) const {
    return going_round(steps).has(from);
  }

  [[nodiscard]] constexpr Set can_advance(int steps) const {
    const Set room = is_kept_out() ? Set::span(start_square, rules_.last_track_square() - steps)
                                   : rules_.with_room_for(steps);
    Set able = (own_.places() & room) - barred(steps);
    if (rules_.finish == Finish::bounce) {
      for (const Progress from : able) {
        if (bars_to_bouncing(from, steps).any()) able = able.without(from);
      }
    }
    for (const Progress from : own_.places() & going_round(steps)) {
      if (!is_barred_going_round(from, steps)) able |= Set::of(from);
    }
    return able;
  }

  /// Whether any of these pieces comes up to something that may bar it, or could move as a block.
  [[nodiscard]] constexpr bool complicates(Set pieces, int die) const {
    const Set hindered = (opposing_blocks_ | column_bars()).reached_from(die);
    return (pieces & (hindered | own_blocks().only_if(die % 2 == 0))).any();
  }

  constexpr void add_moves(Dice dice, BasicMoveList<F>& moves) const {
    add_moves_by_die(dice.first, moves);
    if (!dice.both()) return;
    if (dice.second != dice.first) add_moves_by_die(dice.second, moves);
    moves.add(can_advance(dice.total()), dice.total(), false);
  }

 private:
  [[nodiscard]] constexpr Set going_round(int steps) const {
    if (!rules_.goes_round()) return {};
    const Progress last = rules_.last_track_square();
    return Set::of(behind_start) | Set::span(last - steps + 1, last).only_if(kept_out_);
  }

  [[nodiscard]] constexpr bool is_barred_going_round(Progress from, int steps) const {
    for (int step = 1; step <= steps; ++step) {
      if (opposing_blocks_.has(rules_.count(from, step, true))) return true;
    }
    return false;
  }

  constexpr void add_moves_by_die(int die, BasicMoveList<F>& moves) const {
    const Set waiting = own_.places() & Set::of(in_base).only_if(rules_.enters_on(die));
    moves.add(waiting.only_if(!opposing_blocks_.has(start_square)) | can_advance(die), die, false);
    const Set pairs = own_blocks().only_if(die % 2 == 0);
    if (pairs.any()) moves.add(pairs & can_advance(die / 2), die, true);
  }

  const BasicRulebook<F>& rules_;
  const BasicPieces<F>& own_;
  Set own_blocks_;
  Set opposing_blocks_;
  bool kept_out_;
};

template <Form F>
[[gnu::noinline]] constexpr void list_every_move(const BasicRulebook<F>& rules,
                                                 const BasicBoard<F>& board, Colour mover,
                                                 Dice dice, BasicMoveList<F>& moves) {
  Outlook(rules, board, mover).add_moves(dice, moves);
}

/// Most rolls are one die with nothing in the way. Branching on that lets the processor run ahead,
/// without waiting to see what the last move did.
template <Form F>
constexpr void list_moves(const BasicRulebook<F>& rules, const BasicBoard<F>& board, Colour mover,
                          Dice dice, BasicMoveList<F>& moves) {
  moves.clear();
  if (!dice.both() && rules.finish == Finish::exact && !rules.needs_capture()) [[likely]] {
    const BasicPlaces<F> willing = board[mover].places() & rules.could_use(dice.first);
    if (!willing.any()) return;
    if (!Outlook(rules, board, mover).complicates(willing, dice.first)) [[likely]] {
      moves.add(willing, dice.first, false);
      return;
    }
  }
  list_every_move(rules, board, mover, dice, moves);
}

}  // namespace parlour::ludo

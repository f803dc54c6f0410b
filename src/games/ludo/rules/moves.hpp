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
  /// The progress that it counts up to, before any bounce. Entering is told by arithmetic, since a
  /// branch on it cannot be predicted.
  [[nodiscard]] constexpr Progress count() const {
    if (pair) [[unlikely]] {
      return from + roll / 2;
    }
    return (from + roll) & ~(from >> 31);
  }

  friend constexpr bool operator==(Move, Move) = default;
};

class MoveList {
 public:
  /// Each die alone and as a pair, and the total.
  static constexpr int capacity = 5 * pieces_each;

  /// One move from each of up to four places. All four slots are written, to avoid branching.
  constexpr void add(Places from, int roll, bool pair) {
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
  std::array<Places, capacity> from_{};
  std::array<int, capacity> uses_{};  ///< Twice the roll, and one more for a pair.
  int size_ = 0;
};

/// The way ahead, as the player to move sees it.
class Outlook {
 public:
  constexpr Outlook(const Rulebook& rules, const Board& board, Colour mover)
      : rules_(rules), own_(board[mover]), opposing_blocks_(board.opposing_blocks(rules, mover)) {}

  [[nodiscard]] constexpr Places opposing_blocks() const { return opposing_blocks_; }
  [[nodiscard]] constexpr Places own_blocks() const {
    return own_.pairs() & rules_.block_squares();
  }
  /// The player's own pieces in the home column, where they may not be passed.
  [[nodiscard]] constexpr Places column_bars() const { return own_.places() & rules_.no_passing(); }

  /// An opposing block may be neither passed nor landed on; a piece in the column not passed.
  [[nodiscard]] constexpr Places barred(int steps) const {
    return (opposing_blocks_ | column_bars()).passed_from(steps) |
           opposing_blocks_.landed_on_from(steps);
  }

  /// The pieces that a bounce would pass on its way back. A piece does not bar itself.
  [[nodiscard]] constexpr Places bars_to_bouncing(Progress from, int steps) const {
    if (from + steps <= home) return {};
    const Places left_behind = column_bars() - (Places::of(from) - own_.pairs());
    return left_behind & Places::span(after_bounce(from + steps) + 1, home);
  }

  [[nodiscard]] constexpr Places can_advance(int steps) const {
    Places able = (own_.places() & rules_.with_room_for(steps)) - barred(steps);
    if (rules_.finish == Finish::bounce) {
      for (const Progress from : able) {
        if (bars_to_bouncing(from, steps).any()) able = able - Places::of(from);
      }
    }
    return able;
  }

  /// Whether any of these pieces comes up to something that may bar it, or could move as a block.
  [[nodiscard]] constexpr bool complicates(Places pieces, int die) const {
    const Places hindered = (opposing_blocks_ | column_bars()).reached_from(die);
    return (pieces & (hindered | own_blocks().only_if(die % 2 == 0))).any();
  }

  constexpr void add_moves(Dice dice, MoveList& moves) const {
    add_moves_by_die(dice.first, moves);
    if (!dice.both()) return;
    if (dice.second != dice.first) add_moves_by_die(dice.second, moves);
    moves.add(can_advance(dice.total()), dice.total(), false);
  }

 private:
  constexpr void add_moves_by_die(int die, MoveList& moves) const {
    const Places waiting = own_.places() & Places::of(in_base).only_if(rules_.enters_on(die));
    moves.add(waiting.only_if(!opposing_blocks_.has(start_square)) | can_advance(die), die, false);
    moves.add(own_blocks().only_if(die % 2 == 0) & can_advance(die / 2), die, true);
  }

  const Rulebook& rules_;
  const Pieces& own_;
  Places opposing_blocks_;
};

[[gnu::noinline]] constexpr void list_every_move(const Rulebook& rules, const Board& board,
                                                 Colour mover, Dice dice, MoveList& moves) {
  Outlook(rules, board, mover).add_moves(dice, moves);
}

/// Most rolls are one die with nothing in the way. Branching on that lets the processor run ahead,
/// without waiting to see what the last move did.
constexpr void list_moves(const Rulebook& rules, const Board& board, Colour mover, Dice dice,
                          MoveList& moves) {
  moves.clear();
  if (!dice.both() && rules.finish == Finish::exact) [[likely]] {
    const Places willing = board[mover].places() & rules.could_use(dice.first);
    if (!willing.any()) return;
    if (!Outlook(rules, board, mover).complicates(willing, dice.first)) [[likely]] {
      moves.add(willing, dice.first, false);
      return;
    }
  }
  list_every_move(rules, board, mover, dice, moves);
}

}  // namespace parlour::ludo

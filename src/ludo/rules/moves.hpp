// Which moves a roll allows. Each rule is a set of places, so all four pieces are judged at once.
#pragma once

#include <array>
#include <cstdint>

#include "ludo/rules/board.hpp"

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
  /// Where the piece is after so many steps, bouncing back from the finish if it must.
  [[nodiscard]] constexpr Progress after(int steps) const {
    return std::min(from + steps, 2 * finish - from - steps);
  }
  [[nodiscard]] constexpr Progress count_ends_on() const { return after(steps()); }

  friend constexpr bool operator==(Move, Move) = default;
};

class MoveList {
 public:
  /// One move from each of up to four places. All four slots are written, to avoid branching.
  constexpr void add(Places from, int roll, bool pair) {
    Move* const added = moves_.data() + size_;
    for (int piece = 0; piece < pieces_each; ++piece) {
      added[piece] = {from.first(), static_cast<std::int16_t>(roll), pair};
      size_ += from.any() ? 1 : 0;
      from = from.without_first();
    }
  }
  constexpr void clear() { size_ = 0; }

  [[nodiscard]] constexpr int size() const { return size_; }
  [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
  [[nodiscard]] constexpr Move operator[](int index) const { return moves_[index]; }
  [[nodiscard]] constexpr const Move* begin() const { return moves_.data(); }
  [[nodiscard]] constexpr const Move* end() const { return moves_.data() + size_; }

 private:
  /// Each die alone and as a pair, and the total.
  std::array<Move, std::size_t{5} * pieces_each> moves_{};
  int size_ = 0;
};

/// The way ahead, as the player to move sees it.
class Outlook {
 public:
  constexpr Outlook(const Rules& rules, const Board& board, Colour mover)
      : rules_(rules),
        own_(board[mover]),
        opposing_blocks_(board.opposing_blocks(rules, mover)),
        column_bars_((own_.places() & home_column).only_if(!rules.column_jumping)) {}

  [[nodiscard]] constexpr Places opposing_blocks() const { return opposing_blocks_; }
  /// The player's own pieces in the home column, where they may not be passed.
  [[nodiscard]] constexpr Places column_bars() const { return column_bars_; }
  [[nodiscard]] constexpr Places own_blocks() const {
    return (own_.pairs() & track).only_if(rules_.blocks);
  }

  [[nodiscard]] constexpr bool is_entry_barred() const {
    return opposing_blocks_.has(start_square);
  }

  /// An opposing block may be neither passed nor landed on; a piece in the column not passed.
  [[nodiscard]] constexpr Places barred(int steps) const {
    return (opposing_blocks_ | column_bars_).passed_from(steps) |
           opposing_blocks_.landed_on_from(steps);
  }

  /// The count must end on the finish at most, or after a bounce, inside the column.
  [[nodiscard]] constexpr Places with_room_for(int steps) const {
    const int longest = rules_.finish == Finish::bounce ? 2 * finish - first_column_square : finish;
    return Places::span(start_square, longest - steps);
  }

  /// The pieces that a bounce would pass on its way back. A piece does not bar itself.
  [[nodiscard]] constexpr Places bars_to_bouncing(Progress from, int steps) const {
    if (from + steps <= finish) return {};
    const Places left_behind = column_bars_ - (Places::of(from) - own_.pairs());
    return left_behind & Places::span(2 * finish - from - steps + 1, finish);
  }

  [[nodiscard]] constexpr Places can_advance(int steps) const {
    Places able = (own_.in_play() & with_room_for(steps)) - barred(steps);
    if (rules_.finish == Finish::bounce) {
      for (const Progress from : able) {
        if (bars_to_bouncing(from, steps).any()) able = able - Places::of(from);
      }
    }
    return able;
  }

  [[nodiscard]] constexpr Places can_enter(int die) const {
    const Places waiting = own_.places() & Places::of(in_base);
    return waiting.only_if(rules_.enters_on(die)).only_if(!is_entry_barred());
  }

  constexpr void list_moves(Dice dice, MoveList& moves) const {
    moves.clear();
    add_moves_by_die(dice.first, moves);
    if (!dice.both()) return;
    if (dice.second != dice.first) add_moves_by_die(dice.second, moves);
    moves.add(can_advance(dice.total()), dice.total(), false);
  }

 private:
  constexpr void add_moves_by_die(int die, MoveList& moves) const {
    moves.add(can_enter(die) | can_advance(die), die, false);
    const Places blocks = own_blocks().only_if(die % 2 == 0);
    if (blocks.any()) moves.add(blocks & can_advance(die / 2), die, true);
  }

  const Rules& rules_;
  const Pieces& own_;
  Places opposing_blocks_;
  Places column_bars_;
};

}  // namespace parlour::ludo

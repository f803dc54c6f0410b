// Where all the pieces stand.
#pragma once

#include <array>

#include "games/ludo/rules/rulebook.hpp"

namespace parlour::ludo {

constexpr int pieces_each = 4;

/// One colour's four pieces. They are interchangeable, so only the heights of their stacks are
/// kept.
template <Form F>
class BasicPieces {
  using Set = BasicPlaces<F>;

 public:
  constexpr BasicPieces() { stacks_.fill(Set::of(in_base)); }
  explicit constexpr BasicPieces(const std::array<Progress, pieces_each>& places) {
    for (const Progress place : places) put(place);
  }
  template <Form Other>
  explicit constexpr BasicPieces(const BasicPieces<Other>& other) {
    for (int level = 0; level < pieces_each; ++level)
      stacks_[level] = Set(other.at_least(level + 1));
  }

  /// The places that hold `count` of them or more.
  [[nodiscard]] constexpr Set at_least(int count) const { return stacks_[count - 1]; }
  [[nodiscard]] constexpr Set places() const { return at_least(1); }
  [[nodiscard]] constexpr Set pairs() const { return at_least(2); }

  [[nodiscard]] constexpr int count_on(Progress place) const {
    int count = 0;
    for (const Set stack : stacks_) count += stack.has(place) ? 1 : 0;
    return count;
  }

  /// In rising order.
  [[nodiscard]] constexpr std::array<Progress, pieces_each> list() const {
    std::array<Progress, pieces_each> list{};
    Set rest = places();
    int listed_here = 0;
    for (Progress& place : list) {
      place = rest.first();
      const Set here = rest - rest.without_first();
      const Set higher = stacks_[++listed_here % pieces_each];
      rest = rest - (here - higher);
      listed_here *= (here & higher).one_if_any();
    }
    return list;
  }

  constexpr void move(Progress from, Progress to) {
    lift(from);
    put(to);
  }

  constexpr void send_all_to_base(Progress from) {
    while (places().has(from)) move(from, in_base);
  }

  friend constexpr bool operator==(const BasicPieces&, const BasicPieces&) = default;

 private:
  constexpr void lift(Progress place) {
    const Set here = Set::of(place);
    for (int level = 0; level < pieces_each - 1; ++level) {
      stacks_[level] = stacks_[level] - (here - stacks_[level + 1]);
    }
    stacks_.back() = stacks_.back() - here;
  }

  constexpr void put(Progress place) {
    const Set here = Set::of(place);
    for (int level = pieces_each - 1; level > 0; --level) {
      stacks_[level] |= stacks_[level - 1] & here;
    }
    stacks_.front() |= here;
  }

  std::array<Set, pieces_each> stacks_;
};

/// A colour that nobody plays keeps its pieces in base, where they affect nothing.
template <Form F>
class BasicBoard {
  using Set = BasicPlaces<F>;
  using Book = BasicRulebook<F>;

 public:
  constexpr BasicBoard() = default;
  /// Between the two forms, for a game that the compact one can play.
  template <Form Other>
  explicit constexpr BasicBoard(const BasicBoard<Other>& other) {
    for (const Colour colour : Colours::first(fewest_arms)) {
      (*this)[colour] = BasicPieces<F>(other[colour]);
    }
  }

  constexpr BasicPieces<F>& operator[](Colour colour) { return pieces_[index_of(colour)]; }
  constexpr const BasicPieces<F>& operator[](Colour colour) const {
    return pieces_[index_of(colour)];
  }

  /// Those that have captured, which is kept only under rules that ask for a capture.
  [[nodiscard]] constexpr Colours captors() const { return captors_; }
  constexpr void note_capture_by(Colour colour) { captors_.add(colour); }

  /// The places on the track and in the column where a colour has pieces.
  [[nodiscard]] constexpr Set in_play(const Book& rules, Colour colour) const {
    return (*this)[colour].places() & (rules.track() | rules.column());
  }

  /// Whether a colour must still capture before it may turn into its column.
  [[nodiscard]] constexpr bool is_kept_out(const Book& rules, Colour colour) const {
    if (!rules.needs_capture() || captors_.has(colour)) return false;
    if (rules.teams && captors_.has(rules.opposite(colour))) return false;
    const BasicPieces<F>& own = (*this)[colour];
    if (own.places().between(rules.first_column_square(), rules.home()).any()) return false;
    return rules.goes_round() || !own.at_least(pieces_each).has(rules.last_track_square());
  }

  [[nodiscard]] constexpr Colours kept_out(const Book& rules, Colours among) const {
    Colours colours;
    if (!rules.needs_capture()) return colours;
    for (const Colour colour : among) colours.add_if(colour, is_kept_out(rules, colour));
    return colours;
  }

  /// Pieces that have to wait at the foot of their column are no block, so that no game can stick.
  [[nodiscard]] constexpr Set blocks_of(const Book& rules, Colour colour) const {
    const Set blocks = (*this)[colour].pairs() & rules.block_squares();
    const bool waits = rules.waits() && is_kept_out(rules, colour);
    return waits ? blocks.without(rules.last_track_square()) : blocks;
  }

  /// The squares of `mover`'s track where opposing blocks stand.
  [[nodiscard]] constexpr Set opposing_blocks(const Book& rules, Colour mover) const {
    if constexpr (F == Form::compact) {
      const Set left = (*this)[rules.clockwise(mover, 1)].pairs();
      const Set across = (*this)[rules.clockwise(mover, 2)].pairs().only_if(!rules.teams);
      const Set right = (*this)[rules.clockwise(mover, 3)].pairs();
      return (rules.seen_from_behind(left, 1) | rules.seen_from_behind(across, 2) |
              rules.seen_from_behind(right, 3)) &
             rules.block_squares();
    } else {
      Set blocks;
      for (int corners = 1; rules.blocks && corners < rules.arm_count(); ++corners) {
        const Colour other = rules.clockwise(mover, corners);
        const Set theirs = blocks_of(rules, other);
        if (theirs.any() && rules.are_opponents(mover, other)) {
          blocks |= rules.seen_from_behind(theirs, corners);
        }
      }
      return blocks;
    }
  }

  friend constexpr bool operator==(const BasicBoard&, const BasicBoard&) = default;

 private:
  std::array<BasicPieces<F>, F == Form::compact ? fewest_arms : most_arms> pieces_;
  Colours captors_;
};

using Pieces = BasicPieces<Form::general>;
using Board = BasicBoard<Form::general>;

/// The pieces of one colour on one track square, which is named by that colour's own progress.
struct Stack {
  Colour colour;
  Progress at;
  int pieces;
};

/// What `other` has on the track square that `mover` counts as `square`. It may be no pieces.
template <Form F>
constexpr Stack stack_on(const BasicRulebook<F>& rules, const BasicBoard<F>& board, Colour mover,
                         Progress square, Colour other) {
  const Progress at = rules.as_counted_by(other, mover, square);
  return {other, at, board[other].count_on(at)};
}

/// The opposing block on a square that is known to have one.
template <Form F>
constexpr Stack block_on(const BasicRulebook<F>& rules, const BasicBoard<F>& board, Colour mover,
                         Progress square) {
  Stack block{};
  for (const Colour other : rules.colours()) {
    const Stack stack = stack_on(rules, board, mover, square, other);
    if (rules.are_opponents(mover, other) && board.blocks_of(rules, other).has(stack.at)) {
      block = stack;
    }
  }
  return block;
}

}  // namespace parlour::ludo

// Where all the pieces stand.
#pragma once

#include <array>

#include "games/ludo/rules/colour.hpp"
#include "games/ludo/rules/places.hpp"
#include "games/ludo/rules/rulebook.hpp"

namespace parlour::ludo {

constexpr int pieces_each = 4;

/// One colour's four pieces. They are interchangeable, so only the heights of their stacks are
/// kept.
class Pieces {
 public:
  constexpr Pieces() { stacks_.fill(Places::of(in_base)); }
  explicit constexpr Pieces(const std::array<Progress, pieces_each>& places) {
    for (const Progress place : places) put(place);
  }

  /// The places that hold `count` of them or more.
  [[nodiscard]] constexpr Places at_least(int count) const { return stacks_[count - 1]; }
  [[nodiscard]] constexpr Places places() const { return at_least(1); }
  [[nodiscard]] constexpr Places pairs() const { return at_least(2); }
  [[nodiscard]] constexpr Places in_play() const { return places() & (track | home_column); }

  [[nodiscard]] constexpr int count_on(Progress place) const {
    int count = 0;
    for (const Places stack : stacks_) count += stack.has(place) ? 1 : 0;
    return count;
  }

  /// In rising order.
  [[nodiscard]] constexpr std::array<Progress, pieces_each> list() const {
    std::array<Progress, pieces_each> list{};
    Pieces rest = *this;
    for (Progress& place : list) {
      place = rest.places().first();
      rest.lift(place);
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

  friend constexpr bool operator==(const Pieces&, const Pieces&) = default;

 private:
  constexpr void lift(Progress place) {
    const Places here = Places::of(place);
    for (int level = 0; level < pieces_each - 1; ++level) {
      stacks_[level] = stacks_[level] - (here - stacks_[level + 1]);
    }
    stacks_.back() = stacks_.back() - here;
  }

  constexpr void put(Progress place) {
    const Places here = Places::of(place);
    for (int level = pieces_each - 1; level > 0; --level) {
      stacks_[level] |= stacks_[level - 1] & here;
    }
    stacks_.front() |= here;
  }

  std::array<Places, pieces_each> stacks_;
};

/// A colour that nobody plays keeps its pieces in base, where they affect nothing.
class Board {
 public:
  constexpr Pieces& operator[](Colour colour) { return pieces_[index_of(colour)]; }
  constexpr const Pieces& operator[](Colour colour) const { return pieces_[index_of(colour)]; }

  /// The squares of `mover`'s track where opposing blocks stand.
  [[nodiscard]] constexpr Places opposing_blocks(const Rulebook& rules, Colour mover) const {
    const Places left = (*this)[clockwise(mover, 1)].pairs() & track;
    const Places across = (*this)[clockwise(mover, 2)].pairs() & rules.contested_with_opposite();
    const Places right = (*this)[clockwise(mover, 3)].pairs() & track;
    return (left.turned(1) | across.turned(2) | right.turned(3)) & rules.block_squares();
  }

  /// Whether pieces of any other colour stand where `mover` would come down.
  [[nodiscard]] constexpr bool has_company(Colour mover, const Arrival& arrival) const {
    Places met;
    for (int corners = 1; corners <= 3; ++corners) {
      met |= (*this)[clockwise(mover, corners)].places() & arrival.seen_by_others[corners - 1];
    }
    return met.any();
  }

  friend constexpr bool operator==(const Board&, const Board&) = default;

 private:
  std::array<Pieces, all_colours.size()> pieces_;
};

constexpr bool are_opponents(const Rules& rules, Colour one, Colour other) {
  return (corners_between(one, other) & (rules.teams ? 1 : 3)) != 0;
}

/// The pieces of one colour on one track square, which is named by that colour's own progress.
struct Stack {
  Colour colour;
  Progress at;
  int pieces;
};

/// What `other` has on the track square that `mover` counts as `square`. It may be no pieces.
constexpr Stack stack_on(const Board& board, Colour mover, Progress square, Colour other) {
  const Progress at = seen_from_behind(square, corners_between(other, mover));
  return {other, at, track.has(at) ? board[other].count_on(at) : 0};
}

/// The opposing block on a square that is known to have one.
constexpr Stack block_on(const Rules& rules, const Board& board, Colour mover, Progress square) {
  Stack block{};
  for (const Colour other : all_colours) {
    const Stack stack = stack_on(board, mover, square, other);
    if (are_opponents(rules, mover, other) && stack.pieces >= 2) block = stack;
  }
  return block;
}

}  // namespace parlour::ludo

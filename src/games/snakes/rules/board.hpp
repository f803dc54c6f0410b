// A board: its squares, snakes and ladders. Squares run from 1, and 0 is off the board.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <variant>

#include "base/fixed_list.hpp"

namespace parlour::snakes {

constexpr int least_side = 5;
constexpr int most_side = 12;
constexpr int most_squares = most_side * most_side;

/// A ladder from its foot to its top, or a snake from its head to its tail.
struct Jump {
  int from;
  int to;

  [[nodiscard]] constexpr bool is_ladder() const { return to > from; }
  friend constexpr bool operator==(Jump, Jump) = default;
};

using Jumps = FixedList<Jump, most_squares>;

/// Why a board cannot be played on.
struct BoardFault {
  enum class Kind {
    size_not_square,
    off_the_board,
    starts_on_last,
    starts_twice,
    goes_nowhere,
    ends_on_a_start,
    no_way_to_finish,
  };

  Kind kind;
  int square;  ///< For `size_not_square`, the size.

  friend constexpr bool operator==(BoardFault, BoardFault) = default;
};

class Board {
 public:
  [[nodiscard]] static std::variant<Board, BoardFault> make(int size, std::span<const Jump> jumps);
  [[nodiscard]] static Board classic();
  /// 36 squares, with more ladders than snakes.
  [[nodiscard]] static Board little();

  /// Also the number of the last square.
  [[nodiscard]] int size() const { return size_; }
  /// Where a move that ends on `square` comes to rest.
  [[nodiscard]] int leads_to(int square) const { return leads_to_[square]; }
  [[nodiscard]] bool starts_a_jump(int square) const { return leads_to(square) != square; }
  /// In the order of their starts.
  [[nodiscard]] Jumps jumps() const;

  friend bool operator==(const Board&, const Board&) = default;

 private:
  explicit Board(int size);

  int size_;
  std::array<std::uint8_t, most_squares + 1> leads_to_;
};

/// How many squares make a row, or 0 if no board has this size.
[[nodiscard]] constexpr int side_of(int size) {
  for (int side = least_side; side <= most_side; ++side) {
    if (side * side == size) return side;
  }
  return 0;
}

}  // namespace parlour::snakes

// Places on the board, as one colour counts them, and sets of them as bits.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace parlour::ludo {

/// How far a piece has come from its own start square.
using Progress = int;

constexpr Progress in_base = -1;
constexpr Progress start_square = 0;
constexpr Progress last_track_square = 50;
constexpr Progress first_column_square = 51;
constexpr Progress home = 56;

constexpr int track_length = 52;
constexpr int corner_length = track_length / 4;
constexpr int longest_move = 12;

/// The same track square, as counted by the colour that starts `corners` corners earlier.
constexpr Progress seen_from_behind(Progress square, int corners) {
  return (square + corners * corner_length) % track_length;
}

class Places {
 public:
  constexpr Places() = default;

  template <typename... Many>
  static constexpr Places of(Many... places) {
    return Places(((std::uint64_t{1} << (places + 1)) | ...));
  }
  /// From `first` to `last`, both included; none if `first` is `last` + 1.
  static constexpr Places span(Progress first, Progress last) {
    return Places(of(last + 1).bits_ - of(first).bits_);
  }

  [[nodiscard]] constexpr bool has(Progress place) const {
    return ((bits_ >> (place + 1)) & 1) != 0;
  }
  [[nodiscard]] constexpr bool any() const { return bits_ != 0; }
  /// 1 or 0, in a form that a compiler does not turn into a branch.
  [[nodiscard]] constexpr int one_if_any() const { return static_cast<int>(-bits_ >> 63); }
  /// The least advanced. Not when empty.
  [[nodiscard]] constexpr Progress first() const { return __builtin_ctzll(bits_) - 1; }
  [[nodiscard]] constexpr Places without_first() const { return Places(bits_ & (bits_ - 1)); }
  /// All of these or none, by arithmetic: no processor can predict a branch on the dice.
  [[nodiscard]] constexpr Places only_if(bool wanted) const {
    return Places(bits_ & -static_cast<std::uint64_t>(wanted));
  }

  /// The places from which a move of `steps` ends on one of these.
  [[nodiscard]] constexpr Places landed_on_from(int steps) const { return Places(bits_ >> steps); }

  /// The places from which a move of `steps`, one or more, passes over or ends on one of these.
  [[nodiscard]] constexpr Places reached_from(int steps) const {
    std::uint64_t behind = bits_ >> 1;
    for (const std::uint8_t shift : widenings[steps]) behind |= behind >> shift;
    return Places(behind);
  }

  [[nodiscard]] constexpr Places passed_from(int steps) const {
    return steps > 1 ? reached_from(steps - 1) : Places();
  }

  /// These track squares, as counted by the colour that starts `corners` corners earlier. Places
  /// off that colour's track are left in the result, and mean nothing.
  [[nodiscard]] constexpr Places turned(int corners) const {
    const int shift = corners * corner_length;
    return Places(bits_ << shift | bits_ >> (track_length - shift));
  }

  friend constexpr Places operator|(Places a, Places b) { return Places(a.bits_ | b.bits_); }
  friend constexpr Places operator&(Places a, Places b) { return Places(a.bits_ & b.bits_); }
  friend constexpr Places operator-(Places a, Places b) { return Places(a.bits_ & ~b.bits_); }
  constexpr Places& operator|=(Places other) { return *this = *this | other; }
  friend constexpr bool operator==(Places, Places) = default;

  // A set is its own iterator, from the least advanced place.
  [[nodiscard]] constexpr Places begin() const { return *this; }
  [[nodiscard]] static constexpr Places end() { return {}; }
  constexpr Progress operator*() const { return first(); }
  constexpr Places& operator++() { return *this = without_first(); }

 private:
  explicit constexpr Places(std::uint64_t bits) : bits_(bits) {}

  /// For each length of move, four shifts that widen one bit to that many squares.
  static constexpr auto widenings = [] {
    std::array<std::array<std::uint8_t, 4>, longest_move + 1> table{};
    for (int steps = 2; steps <= longest_move; ++steps) {
      int width = 1;
      for (std::uint8_t& shift : table[steps]) {
        shift = static_cast<std::uint8_t>(std::min(width, steps - width));
        width += shift;
      }
    }
    return table;
  }();

  std::uint64_t bits_ = 0;
};

constexpr Places track = Places::span(start_square, last_track_square);
constexpr Places home_column = Places::span(first_column_square, home - 1);
constexpr Places globe_squares = Places::of(0, 8, 13, 21, 26, 34, 39, 47);
constexpr Places star_squares = Places::of(5, 11, 18, 24, 31, 37, 44, 50);

}  // namespace parlour::ludo

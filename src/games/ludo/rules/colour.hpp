#pragma once

#include <array>
#include <bit>
#include <cstddef>

namespace parlour::ludo {

/// Clockwise round the board.
enum class Colour { red, green, yellow, blue };

constexpr std::array all_colours{Colour::red, Colour::green, Colour::yellow, Colour::blue};

constexpr std::size_t index_of(Colour colour) {
  return static_cast<std::size_t>(colour);
}

constexpr Colour clockwise(Colour colour, int corners) {
  return static_cast<Colour>((static_cast<int>(colour) + corners) & 3);
}

/// How many corners clockwise it is from one colour to another: 0 to 3.
constexpr int corners_between(Colour from, Colour to) {
  return (static_cast<int>(to) - static_cast<int>(from)) & 3;
}

constexpr Colour opposite(Colour colour) {
  return clockwise(colour, 2);
}

class Colours {
 public:
  constexpr void add(Colour colour) { bits_ |= bit(colour); }
  constexpr void add_if(Colour colour, bool wanted) { bits_ |= bit(colour) * (wanted ? 1 : 0); }
  constexpr void remove(Colour colour) { bits_ &= ~bit(colour); }

  [[nodiscard]] constexpr bool has(Colour colour) const { return (bits_ & bit(colour)) != 0; }
  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  [[nodiscard]] constexpr int size() const { return std::popcount(bits_); }

  /// The next of these clockwise, which is `colour` itself if there is no other. Not when empty.
  [[nodiscard]] constexpr Colour after(Colour colour) const {
    return followers[bits_][index_of(colour)];
  }

  friend constexpr bool operator==(Colours, Colours) = default;

  // A set is its own iterator, clockwise from red.
  [[nodiscard]] constexpr Colours begin() const { return *this; }
  [[nodiscard]] static constexpr Colours end() { return {}; }
  constexpr Colour operator*() const { return static_cast<Colour>(__builtin_ctz(bits_)); }
  constexpr void operator++() { bits_ &= bits_ - 1; }

 private:
  static constexpr unsigned bit(Colour colour) { return 1U << index_of(colour); }

  static constexpr auto followers = [] {
    std::array<std::array<Colour, 4>, 16> table{};
    for (unsigned bits = 1; bits < table.size(); ++bits) {
      for (const Colour colour : all_colours) {
        const int skipped = std::countr_zero((bits | bits << 4) >> (index_of(colour) + 1));
        table[bits][index_of(colour)] = clockwise(colour, 1 + skipped);
      }
    }
    return table;
  }();

  unsigned bits_ = 0;
};

/// Where players sit unless they choose: from red, and opposite each other when they are two.
constexpr Colour usual_colour(int seat, int seats) {
  return clockwise(Colour::red, seats == 2 ? 2 * seat : seat);
}

constexpr Colours usual_colours(int seats) {
  Colours colours;
  for (int seat = 0; seat < seats; ++seat) colours.add(usual_colour(seat, seats));
  return colours;
}

}  // namespace parlour::ludo

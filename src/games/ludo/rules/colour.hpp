#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace parlour::ludo {

/// Clockwise round the board, which has the first four, five or six.
enum class Colour { red, green, yellow, blue, purple, orange };

constexpr int fewest_arms = 4;
constexpr int most_arms = 6;

/// A value for each colour that there is.
template <typename T>
using ByColour = std::array<T, most_arms>;

constexpr std::size_t index_of(Colour colour) {
  return static_cast<std::size_t>(colour);
}

class Colours {
 public:
  /// So many, from red.
  static constexpr Colours first(int count) {
    Colours colours;
    colours.bits_ = (1U << count) - 1;
    return colours;
  }

  constexpr void add(Colour colour) { bits_ |= bit(colour); }
  constexpr void add_if(Colour colour, bool wanted) { bits_ |= bit(colour) * (wanted ? 1 : 0); }
  constexpr void remove(Colour colour) { bits_ &= ~bit(colour); }

  [[nodiscard]] constexpr bool has(Colour colour) const { return (bits_ & bit(colour)) != 0; }
  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  [[nodiscard]] constexpr int size() const { return std::popcount(bits_); }

  /// The next of these clockwise, which is `colour` itself if there is no other. Not when empty.
  [[nodiscard]] constexpr Colour after(Colour colour) const {
    return static_cast<Colour>(followers[bits_][index_of(colour)]);
  }

  friend constexpr Colours operator-(Colours some, Colours others) {
    some.bits_ &= ~others.bits_;
    return some;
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
    std::array<std::array<std::uint8_t, 8>, 1 << most_arms> table{};
    for (unsigned bits = 1; bits < table.size(); ++bits) {
      for (int colour = 0; colour < most_arms; ++colour) {
        const int skipped = std::countr_zero((bits | bits << most_arms) >> (colour + 1));
        table[bits][colour] = (colour + 1 + skipped) % most_arms;
      }
    }
    return table;
  }();

  unsigned bits_ = 0;
};

constexpr Colours all_colours = Colours::first(most_arms);

/// Where players sit unless they choose: from red, and spread round the board.
constexpr Colour usual_colour(int seat, int seats, int arms) {
  return static_cast<Colour>(seat * arms / seats);
}

constexpr Colours usual_colours(int seats, int arms) {
  Colours colours;
  for (int seat = 0; seat < seats; ++seat) colours.add(usual_colour(seat, seats, arms));
  return colours;
}

}  // namespace parlour::ludo

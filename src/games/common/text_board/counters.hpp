// The players' counters. Each colour has the shape that it has in the browser, and a letter.
#pragma once

#include <array>
#include <string_view>

#include "games/common/text_board/text_grid.hpp"

namespace parlour {

struct Counter {
  std::string_view shape;
  std::string_view letter;
  Ink ink;
  int tint;  ///< A pale form of its colour, on which counters stand out.

  [[nodiscard]] std::string_view glyph(const Look& look) const {
    return look.either(shape, letter);
  }
};

/// Red, green, yellow, blue, purple, orange, pink and teal.
constexpr std::array<Counter, 8> counters{{
    {"●", "R", {231, 160, true}, 217},
    {"▲", "G", {231, 28, true}, 151},
    {"◆", "Y", {16, 220, true}, 229},
    {"■", "B", {231, 26, true}, 153},
    {"♥", "P", {231, 91, true}, 183},
    {"✚", "O", {16, 208, true}, 223},
    {"★", "K", {16, 211, true}, 225},
    {"☾", "T", {16, 44, true}, 159},
}};

}  // namespace parlour

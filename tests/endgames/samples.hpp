#pragma once

#include <utility>

#include "base/random.hpp"
#include "chess/positions.hpp"
#include "games/chess/endgames/endgames.hpp"

namespace parlour::chess::endgames {

/// Legal positions at random, of men written as in a FEN. In half of them the colours are swapped.
inline std::vector<Position> samples_of(std::string_view men, std::size_t wanted,
                                        Variant variant = {}) {
  Random random(wanted);
  std::vector<Position> positions;
  while (positions.size() < wanted) {
    Diagram diagram{.board = {.turn = colours[random.below(2)]}};
    const int swap = random.below(2);
    for (const char letter : men) {
      const std::size_t kind = std::string_view("PNBRQKpnbrqk").find(letter);
      const Bitboard square = bit(static_cast<Square>(random.below(64)));
      diagram.board.toggle(colours[(kind / 6 + swap) % 2], every_piece[kind % 6],
                           square & ~diagram.board.occupied());
    }
    if (std::cmp_less(count(diagram.board.occupied()), men.size())) continue;
    const auto made = Position::from(diagram, variant);
    if (const auto* position = std::get_if<Position>(&made)) positions.push_back(*position);
  }
  return positions;
}

}  // namespace parlour::chess::endgames

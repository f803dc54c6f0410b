#include "games/chess/pgn/game.hpp"

#include <algorithm>

namespace parlour::chess::pgn {

void Notes::add_glyph(std::uint8_t glyph) {
  if (std::ranges::find(glyphs, glyph) == glyphs.end()) glyphs.push_back(glyph);
}

std::vector<Move> Game::main_line() const {
  std::vector<Move> line;
  NodeIndex end = 0;
  for (NodeIndex index = 1; index < nodes.size(); ++index) {
    if (nodes[index].parent != end) continue;
    line.push_back(nodes[index].move);
    end = index;
  }
  return line;
}

Position Game::last_position() const {
  Position position = start;
  for (const Move move : main_line()) position.play_unchecked(move);
  return position;
}

}  // namespace parlour::chess::pgn

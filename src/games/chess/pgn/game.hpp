// A game as PGN holds it: tags, a starting position, and a tree of annotated moves.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "games/chess/pgn/symbols.hpp"
#include "games/chess/rules/position.hpp"

namespace parlour::chess::pgn {

using Tags = std::map<std::string, std::string, std::less<>>;
using NodeIndex = std::uint32_t;

/// A move, which may be the null move, and the earlier node that it follows.
struct Node {
  NodeIndex parent = 0;
  Move move{};

  friend bool operator==(const Node&, const Node&) = default;
};

/// Both texts are kept by `add_to_comment`.
struct Notes {
  std::string before;  ///< Ahead of the first move of a variation.
  std::string comment;
  std::vector<std::uint8_t> glyphs;

  void add_glyph(std::uint8_t glyph);

  friend bool operator==(const Notes&, const Notes&) = default;
};

struct Game {
  Tags tags;
  Position start;
  /// Node 0 stands for the start. A node's first child carries on its line, and the later ones are
  /// variations.
  std::vector<Node> nodes{Node{}};
  std::map<NodeIndex, Notes> notes;
  Outcome outcome = Outcome::unknown;

  /// The move must be legal after `parent`, or a pass out of check.
  NodeIndex add(NodeIndex parent, Move move) {
    nodes.push_back({parent, move});
    return static_cast<NodeIndex>(nodes.size() - 1);
  }

  [[nodiscard]] std::vector<Move> main_line() const;
  /// At the end of the main line.
  [[nodiscard]] Position last_position() const;
};

}  // namespace parlour::chess::pgn

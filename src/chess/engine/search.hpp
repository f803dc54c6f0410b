// Alpha-beta with iterative deepening. Given the same request it finds the same move, unless it is
// interrupted.
#pragma once

#include <functional>
#include <span>

#include "chess/engine/evaluation.hpp"
#include "chess/rules/position.hpp"

namespace parlour::chess {

constexpr Score mate_score = 1'000'000;

/// How well to play.
struct Effort {
  std::uint64_t nodes;
  int depth = 64;
  Score whim = 0;  ///< Each first move is liked by up to this much more than it deserves.
  bool sees_recaptures = true;
};

struct SearchRequest {
  Position position;
  std::span<const Hash> earlier;   ///< The positions before it, in order.
  Bitboard movers = every_square;  ///< Whose moves may be chosen. One of them must have a move.
  std::uint64_t seed = 0;
  std::function<bool()> interrupted;  ///< If given, asked about every thousand nodes.
};

struct Found {
  Move move;
  Score score;
  std::uint64_t nodes;
};

[[nodiscard]] Found search(const SearchRequest& request, const Effort& effort);

}  // namespace parlour::chess

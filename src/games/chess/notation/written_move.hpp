#pragma once

#include <optional>
#include <string_view>

#include "games/chess/rules/bitboard.hpp"

namespace parlour::chess {

/// What a move's text says, before any position is looked at.
struct WrittenMove {
  Bitboard origins = every_square;  ///< Narrowed by a file, a rank or both.
  Square to{};
  std::optional<Piece> piece;  ///< Unnamed, it is whatever stands on a whole origin, else a pawn.
  std::optional<Piece> promotion;
  std::optional<Wing> castling;  ///< With this, the rest means nothing.
  bool captures = false;
  bool may_be_bishop = false;  ///< It starts with a small `b`, as in `bxc4` or `bb5`.
};

/// Takes SAN, long algebraic and UCI, with `0-0`, `e8Q`, `e8(Q)`, `e.p.`, figurines, small piece
/// letters, and any of `+#!?` at the end. Piece letters are English.
[[nodiscard]] std::optional<WrittenMove> parse_move(std::string_view text);

}  // namespace parlour::chess

// Why a move cannot be played, in enough detail to say it or to show it on a board.
#pragma once

#include "games/chess/notation/written_move.hpp"
#include "games/chess/rules/position.hpp"

namespace parlour::chess {

enum class Cause : std::uint8_t {
  ambiguous,
  empty_square,
  wrong_side,
  wrong_piece,
  no_such_piece,
  none_there,
  none_reaches,
  same_square,
  shape,
  own_piece,
  blocked,
  pawn_backwards,
  pawn_double_step,
  pawn_blocked,
  pawn_no_capture,
  en_passant_off,
  en_passant_late,
  promotion_missing,
  promotion_piece,
  promotion_early,
  pinned,
  exposes_king,
  still_in_check,
  double_check,
  into_check,
  guarded,
  kings_touch,
  castle_king_moved,
  castle_rook_moved,
  castle_no_right,
  castle_no_rook,
  castle_blocked,
  castle_in_check,
  castle_through_check,
  castle_into_check,
};

struct Illegality {
  Cause cause;
  Piece piece;
  std::optional<Square> from;
  std::optional<Square> to;
  Bitboard culprits = 0;         ///< The pieces that stand in the way, pin or attack.
  std::optional<Square> target;  ///< What they attack.
};

/// For a move that `find_move` does not find.
[[nodiscard]] Illegality why_illegal(const Position& position, const WrittenMove& written);

}  // namespace parlour::chess

#include "games/chess/rules/material.hpp"

namespace parlour::chess {

bool has_mating_material(const Board& board, Colour colour) {
  const Bitboard men = board.occupied() & ~board.pieces(Piece::king);
  const Bitboard ours = men & board.pieces(colour);
  const Bitboard knights = board.pieces(Piece::knight);
  const Bitboard bishops = board.pieces(Piece::bishop);
  if (ours == 0) return false;
  if ((ours & ~(knights | bishops)) != 0) return true;
  // A lone knight needs the king hemmed in by its own piece, and a queen there would take it.
  if ((ours & knights) != 0)
    return several(ours) || (men & ~ours & ~board.pieces(Piece::queen)) != 0;
  // Bishops of one colour need a piece on the other that cannot step into the check.
  const bool on_both_colours = (bishops & light_squares) != 0 && (bishops & ~light_squares) != 0;
  return on_both_colours || (knights | board.pieces(Piece::pawn)) != 0;
}

bool is_insufficient_material(const Board& board) {
  return !has_mating_material(board, Colour::white) && !has_mating_material(board, Colour::black);
}

bool is_mate_unforceable(const Board& board) {
  if ((board.pieces(Piece::pawn) | board.straight_sliders()) != 0) return false;
  const Bitboard minors = board.pieces(Piece::knight) | board.pieces(Piece::bishop);
  if (count(minors) != 2 || is_insufficient_material(board)) return false;
  return count(minors & board.pieces(Colour::white)) == 1 || board.pieces(Piece::bishop) == 0;
}

}  // namespace parlour::chess

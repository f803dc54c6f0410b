#include "games/chess/engine/drawn_endings.hpp"

#include <cstdlib>

namespace parlour::chess {
namespace {

constexpr int drawn_ending_divisor = 16;

Bitboard officers_of(const Board& board, Colour side) {
  return board.pieces(side) & ~board.pieces(Piece::pawn) & ~board.pieces(Piece::king);
}

/// As players count, with a knight or a bishop as three.
int points_of(const Board& board, Colour side) {
  return 3 * count(officers_of(board, side)) + 2 * count(board.pieces(side, Piece::rook)) +
         6 * count(board.pieces(side, Piece::queen));
}

bool has_only(const Board& board, Colour side, Bitboard pieces) {
  return (officers_of(board, side) & ~pieces) == 0;
}

/// With no pawns, and two pieces at most, it takes more than a minor piece extra to win.
bool is_lead_too_small(const Board& board, Colour leader) {
  const Colour defender = opponent(leader);
  const Bitboard ours = officers_of(board, leader);
  if (count(ours) > 2) return false;
  if (has_only(board, leader, board.pieces(Piece::knight))) return true;
  const int lead = points_of(board, leader) - points_of(board, defender);
  if (lead > 3) return false;
  if (board.pieces(leader, Piece::queen) == 0) {
    // Two bishops beat a knight.
    const bool has_both_bishops = has_only(board, leader, board.pieces(Piece::bishop)) &&
                                  (ours & light_squares) != 0 && (ours & ~light_squares) != 0;
    return !has_both_bishops || lead < 3 || board.pieces(defender, Piece::knight) == 0;
  }
  if (lead <= 1) return true;
  // A queen beats two minor pieces, unless both are knights. With a piece beside her she is held
  // only by a queen, and only if that piece is a minor one.
  if (!several(ours)) return has_only(board, defender, board.pieces(Piece::knight));
  return board.pieces(defender, Piece::queen) != 0 && count(board.straight_sliders()) == 2;
}

/// No bishop that cannot reach the corner drives a king from in front of a rook's pawns.
bool is_corner_held(const Board& board, Colour leader) {
  const Bitboard pawns = board.pieces(leader, Piece::pawn);
  const int file = file_of(first(pawns));
  if ((file != 0 && file != 7) || (pawns & ~file_squares(file)) != 0) return false;
  const Square corner = square_at(file, rank_for(leader, 7));
  const Bitboard other_colour = holds(light_squares, corner) ? ~light_squares : light_squares;
  return distance(board.king(opponent(leader)), corner) <= 1 &&
         has_only(board, leader, board.pieces(Piece::bishop) & other_colour);
}

/// One pawn, with a like piece each, does not get past a king that stands in its way.
bool is_last_pawn_held(const Board& board, Colour leader) {
  const Colour defender = opponent(leader);
  const Bitboard pawns = board.pieces(leader, Piece::pawn);
  if (several(pawns) || count(officers_of(board, leader)) != 1 ||
      points_of(board, leader) > points_of(board, defender)) {
    return false;
  }
  const Bitboard bishops = board.pieces(Piece::bishop);
  const bool are_opposite = board.pieces(leader, Piece::bishop) != 0 &&
                            (bishops & light_squares) != 0 && (bishops & ~light_squares) != 0;
  const Square pawn = first(pawns);
  const Square king = board.king(defender);
  return are_opposite || (std::abs(file_of(king) - file_of(pawn)) <= 1 &&
                          rank_for(leader, rank_of(king)) > rank_for(leader, rank_of(pawn)));
}

}  // namespace

bool is_drawn_ending(const Board& board, Colour leader) {
  if (board.pieces(leader, Piece::pawn) == 0) return is_lead_too_small(board, leader);
  return is_corner_held(board, leader) || is_last_pawn_held(board, leader);
}

Score allow_for_drawn_ending(const Board& board, Score score) {
  const Colour leader = score > 0 ? board.turn : opponent(board.turn);
  if (!is_drawn_ending(board, leader)) return score;
  const bool is_beyond_doubt =
      !several(board.pieces(opponent(leader))) ||
      (board.pieces(leader, Piece::pawn) == 0 && points_of(board, leader) <= 3);
  return is_beyond_doubt ? 0 : score / drawn_ending_divisor;
}

}  // namespace parlour::chess

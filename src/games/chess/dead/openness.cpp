#include "games/chess/dead/openness.hpp"

#include "games/chess/dead/spread.hpp"

namespace parlour::chess::dead {
namespace {

constexpr int largest_cage = 12;
constexpr std::array officers{Piece::knight, Piece::bishop, Piece::rook, Piece::queen};

/// The men that block one another, if the kings stay where they are and pawns capture nothing.
Bitboard stuck_men(const Board& board) {
  Bitboard stuck = board.occupied();
  for (Bitboard before = 0; stuck != before;) {
    before = stuck;
    for (const Colour colour : colours) {
      const Bitboard own = board.pieces(colour);
      stuck &= ~(own & board.pieces(Piece::pawn)) | shifted(stuck, -forward(colour));
      const Bitboard ways_out = ~(stuck & own);
      for (const Piece piece : officers)
        stuck &= ~(own & board.pieces(piece) & steps(piece, ways_out));
    }
  }
  return stuck & ~board.pieces(Piece::king);
}

}  // namespace

bool looks_open(const Board& board) {
  const Bitboard walls = stuck_men(board);
  if (walls == 0) return true;
  bool breaks_in = false;
  for (const Colour colour : colours) {
    const Colour enemy = opponent(colour);
    const Bitboard targets = walls & board.pieces(enemy);
    Bitboard guarded = pawn_attacks(enemy, targets & board.pieces(Piece::pawn));
    for (const Piece piece : officers) guarded |= steps(piece, targets & board.pieces(piece));
    const Bitboard room = spread(Piece::king, bit(board.king(colour)), ~(walls | guarded));
    if (count(room) <= largest_cage) return false;
    breaks_in |= (steps(Piece::king, room) & targets & ~guarded) != 0;
    for (const Piece piece : officers) {
      if (breaks_in) break;
      breaks_in = (steps(piece, spread(piece, board.pieces(colour, piece) & ~walls, ~walls)) &
                   targets) != 0;
    }
  }
  return breaks_in;
}

}  // namespace parlour::chess::dead

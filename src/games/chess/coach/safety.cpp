#include "games/chess/coach/safety.hpp"

#include "games/chess/engine/exchange.hpp"

namespace parlour::chess::coach {

int lead_of(const Board& board, Colour colour) {
  int lead = 0;
  for (const Piece piece : every_piece) {
    lead += points(piece) *
            (count(board.pieces(colour, piece)) - count(board.pieces(opponent(colour), piece)));
  }
  return lead;
}

int points_on(const Board& board, Square square) {
  return points(board.piece_on(square));
}

Bitboard reach_of(const Board& board, Square square) {
  return attacks(board.colour_on(square), board.piece_on(square), square, board.occupied());
}

Bitboard attackers_of(const Board& board, Square square) {
  return board.attackers(opponent(board.colour_on(square)), square, board.occupied());
}

bool is_guarded(const Board& board, Square square) {
  const Bitboard sliders = board.diagonal_sliders() | board.straight_sliders();
  const Bitboard left = board.occupied() & ~(attackers_of(board, square) & sliders);
  return board.attackers(board.colour_on(square), square, left) != 0;
}

bool is_exposed(const Board& board, Square square) {
  for (const Square from : SquaresOf(attackers_of(board, square))) {
    if (points_on(board, from) < points_on(board, square) || !is_guarded(board, square))
      return true;
  }
  return false;
}

std::optional<Square> taker_of(const Board& board, Square square) {
  Board turned = board;
  turned.turn = opponent(board.colour_on(square));
  const Bitboard attackers = attackers_of(board, square);
  for (const Piece piece : every_piece) {
    for (const Square from : SquaresOf(attackers & board.pieces(piece))) {
      const Move capture(piece, from, square);
      if (turned.checkers_after(capture) == 0 && exchange_reaches(turned, capture, 1)) return from;
    }
  }
  return std::nullopt;
}

Bitboard loose_pieces(const Board& board, Colour colour) {
  Bitboard loose = 0;
  for (const Square square : SquaresOf(board.pieces(colour) & ~board.pieces(Piece::king))) {
    if (taker_of(board, square)) loose |= bit(square);
  }
  return loose;
}

bool wins_piece(const Position& position, Move move, Move reply) {
  const Position after = position.after(move);
  if (after.victim(reply).value_or(Piece::pawn) == Piece::pawn) return false;
  const int gained =
      lead_of(after.board(), position.turn()) - lead_of(position.board(), position.turn());
  return exchange_reaches(after.board(), reply, (2 * gained + 3) * worth(Piece::pawn) / 2);
}

Square dearest(const Board& board, Bitboard pieces) {
  Square best = first(pieces);
  for (const Square square : SquaresOf(pieces)) {
    if (points_on(board, square) > points_on(board, best)) best = square;
  }
  return best;
}

std::vector<Lineup> lineups(const Board& board, Colour attacker) {
  std::vector<Lineup> found;
  const Bitboard enemies = board.pieces(opponent(attacker));
  const Bitboard sliders = board.diagonal_sliders() | board.straight_sliders();
  for (const Square from : SquaresOf(sliders & board.pieces(attacker))) {
    const Bitboard reach = reach_of(board, from);
    for (const Square front : SquaresOf(reach & enemies)) {
      const Bitboard through =
          attacks(attacker, board.piece_on(from), from, board.occupied() ^ bit(front));
      if (const Bitboard rear = through & ~reach & enemies) {
        found.push_back({from, front, first(rear)});
      }
    }
  }
  return found;
}

}  // namespace parlour::chess::coach

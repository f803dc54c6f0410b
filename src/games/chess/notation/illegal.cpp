#include "games/chess/notation/illegal.hpp"

#include <cstdlib>

#include "games/chess/notation/read_move.hpp"

namespace parlour::chess {
namespace {

struct Bar {
  Cause cause;
  Bitboard culprits = 0;
  std::optional<Square> target;
};

Illegality barred(const Bar& bar, Piece piece, std::optional<Square> from,
                  std::optional<Square> to) {
  return {bar.cause, piece, from, to, bar.culprits, bar.target};
}

/// The set must not be empty.
Square nearest_to(Square square, Bitboard set) {
  Square nearest = first(set);
  for (const Square other : SquaresOf(set)) {
    if (distance(square, other) < distance(square, nearest)) nearest = other;
  }
  return nearest;
}

Cause why_no_castling_right(const Position& position, Wing wing) {
  const Board& board = position.board();
  const Square king = board.king(board.turn);
  const bool chess960 = position.variant().chess960;
  if (!holds(back_rank(board.turn), king) || (!chess960 && file_of(king) != 4)) {
    return Cause::castle_king_moved;
  }
  const Bitboard homes = chess960 ? every_square : file_squares(0) | file_squares(7);
  if ((board.pieces(board.turn, Piece::rook) & wing_squares(king, wing) & homes) == 0) {
    return Cause::castle_no_rook;
  }
  const bool king_has_stayed = (board.castling_rooks & back_rank(board.turn)) != 0;
  return king_has_stayed ? Cause::castle_rook_moved : Cause::castle_no_right;
}

Bar castling_bar(const Position& position, Castling castling) {
  const Board& board = position.board();
  const Colour them = opponent(board.turn);
  if (const Bitboard crowd = castling.room() & board.occupied(); crowd != 0) {
    return {Cause::castle_blocked, crowd};
  }
  if (position.in_check()) return {Cause::castle_in_check, position.checkers(), castling.king};
  for (const Square crossed : SquaresOf(between(castling.king, castling.king_to()))) {
    const Bitboard attackers = board.attackers(them, crossed, board.occupied());
    if (attackers != 0) return {Cause::castle_through_check, attackers, crossed};
  }
  const Position after = position.after(castling.move());
  return {Cause::castle_into_check,
          after.board().attackers(them, castling.king_to(), after.board().occupied()),
          castling.king_to()};
}

Illegality why_no_castling(const Position& position, Wing wing) {
  const Square king = position.board().king(position.turn());
  const auto right = position.castling_right(position.turn(), wing);
  if (!right) return barred({why_no_castling_right(position, wing)}, Piece::king, king, {});
  return barred(castling_bar(position, *right), Piece::king, king, right->king_to());
}

/// For a move that would leave its king attacked.
Bar danger_to_king(const Position& position, Move move) {
  const Board& board = position.board();
  const Bitboard attackers = board.checkers_after(move);
  if (move.piece() == Piece::king) {
    const Bitboard other_king = attackers & board.pieces(Piece::king);
    if (position.is_capture(move)) return {Cause::guarded, attackers, move.to()};
    if (other_king != 0) return {Cause::kings_touch, other_king, move.to()};
    return {Cause::into_check, attackers, move.to()};
  }
  const Square king = board.king(board.turn);
  const Bitboard checkers = position.checkers();
  if (several(checkers)) return {Cause::double_check, checkers, king};
  if ((attackers & checkers) != 0) return {Cause::still_in_check, checkers, king};
  const Bitboard pinners = attackers & board.checkers_after({move.piece(), move.from(), move.to()});
  return pinners != 0 ? Bar{Cause::pinned, pinners, king}
                      : Bar{Cause::exposes_king, attackers, king};
}

Bar empty_diagonal_bar(const Position& position, Square from, Square to) {
  const Board& board = position.board();
  const Move move(Move::Kind::en_passant, from, to);
  const Bitboard passer = bit(move.victim_square()) & rank_squares(rank_for(board.turn, 4)) &
                          board.pieces(opponent(board.turn), Piece::pawn);
  if (passer == 0) return {Cause::pawn_no_capture};
  if (!board.allows_en_passant) return {Cause::en_passant_off};
  // A position forgets a double step that cannot be answered, so this may be the right moment.
  if (board.checkers_after(move) != 0) return danger_to_king(position, move);
  return {Cause::en_passant_late};
}

Bar pawn_bar(const Position& position, Square from, Square to) {
  const Board& board = position.board();
  const int start = rank_for(board.turn, rank_of(from));
  const int ahead = rank_for(board.turn, rank_of(to)) - start;
  const int aside = std::abs(file_of(to) - file_of(from));
  if (ahead <= 0) return {Cause::pawn_backwards};
  if (aside == 0) {
    if (ahead > (start == 1 ? 2 : 1)) return {Cause::pawn_double_step};
    const Bitboard in_the_way = (between(from, to) | bit(to)) & board.occupied();
    return {Cause::pawn_blocked, bit(nearest_to(from, in_the_way))};
  }
  if (aside > 1 || ahead > 1) return {Cause::shape};
  if (holds(board.pieces(board.turn), to)) return {Cause::own_piece, bit(to)};
  return empty_diagonal_bar(position, from, to);
}

/// For a piece that cannot reach the square.
Bar path_bar(const Position& position, Piece piece, Square from, Square to) {
  if (from == to) return {Cause::same_square};
  if (piece == Piece::pawn) return pawn_bar(position, from, to);
  if (!holds(attacks(position.turn(), piece, from, 0), to)) return {Cause::shape};
  const Bitboard in_the_way = between(from, to) & position.board().occupied();
  if (in_the_way != 0) return {Cause::blocked, bit(nearest_to(from, in_the_way))};
  return {Cause::own_piece, bit(to)};
}

Bar absence(const Board& board, const WrittenMove& settled) {
  if (several(settled.origins)) {
    const bool has_any = board.pieces(board.turn, *settled.piece) != 0;
    return {has_any ? Cause::none_there : Cause::no_such_piece};
  }
  if ((settled.origins & board.occupied()) == 0) return {Cause::empty_square};
  if ((settled.origins & board.pieces(board.turn)) == 0) return {Cause::wrong_side};
  return {Cause::wrong_piece, settled.origins};
}

/// Speaks of the piece that was most likely meant.
Illegality why_unreached(const Position& position, const WrittenMove& settled) {
  const Colour us = position.turn();
  const Piece piece = *settled.piece;
  const Square to = settled.to;
  Bitboard meant = position.board().pieces(us, piece) & settled.origins;
  if (meant == 0) {
    Illegality why = barred(absence(position.board(), settled), piece, {}, to);
    if (!several(settled.origins)) why.from = first(settled.origins);
    return why;
  }
  if (several(meant)) {
    const Bitboard behind = us == Colour::white ? bit(to) - 1 : ~(bit(to) - 1);
    meant &=
        attacks(opponent(us), piece, to, 0) | (piece == Piece::pawn ? around(to).file & behind : 0);
    if (meant == 0) return barred({Cause::none_reaches}, piece, {}, to);
  }
  const Square from = nearest_to(to, meant);
  return barred(path_bar(position, piece, from, to), piece, from, to);
}

Cause promotion_cause(Colour us, const WrittenMove& settled) {
  if (!settled.promotion) return Cause::promotion_missing;
  const bool arrives = settled.piece == Piece::pawn && holds(back_rank(opponent(us)), settled.to);
  return arrives ? Cause::promotion_piece : Cause::promotion_early;
}

}  // namespace

Illegality why_illegal(const Position& position, const WrittenMove& written) {
  const WrittenMove settled = settle(position, written);
  if (settled.castling) return why_no_castling(position, *settled.castling);
  const Board& board = position.board();
  const Bitboard reaching = pieces_reaching(board, settled);
  if (reaching == 0) return why_unreached(position, settled);

  WrittenMove plain = settled;
  plain.promotion.reset();
  Bitboard free = 0;
  for (const Square from : SquaresOf(reaching)) {
    if (board.checkers_after(move_from(board, plain, from)) == 0) free |= bit(from);
  }
  const Piece piece = *settled.piece;
  if (several(free)) return barred({Cause::ambiguous, free}, piece, {}, settled.to);
  if (free != 0) {
    return barred({promotion_cause(board.turn, settled)}, piece, first(free), settled.to);
  }
  const Move move = move_from(board, plain, first(reaching));
  return barred(danger_to_king(position, move), piece, move.from(), move.to());
}

}  // namespace parlour::chess

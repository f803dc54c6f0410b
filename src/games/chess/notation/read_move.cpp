#include "games/chess/notation/read_move.hpp"

#include "games/chess/rules/moves.hpp"

namespace parlour::chess {
namespace {

constexpr FoundMove no_legal_move{.fault = MoveFault::illegal};

/// A king castles by taking its own rook, or by going two squares or more to where it would end.
std::optional<Wing> castling_meant(const Position& position, Square king, Square to) {
  const Colour us = position.turn();
  if (!holds(back_rank(us), king) || !holds(back_rank(us), to)) return std::nullopt;
  const Castling castling{king, to};
  const bool may_be_home = position.variant().chess960 || file_of(king) == 4;
  const bool far = may_be_home && distance(king, to) > 1;
  if (holds(position.board().castling_rooks, to) ||
      (far && (to == castling.king_to() || holds(position.board().pieces(us, Piece::rook), to)))) {
    return castling.wing();
  }
  return std::nullopt;
}

/// `bxc4` is a pawn's move wherever a pawn stands ready to make it, and `bb5` never is.
bool means_bishop(const Board& board, const WrittenMove& written) {
  const Bitboard beside = pawn_attacks(opponent(board.turn), bit(written.to)) & written.origins;
  if ((beside & board.pieces(board.turn, Piece::pawn)) != 0 || written.promotion) return false;
  return beside == 0 || (bishop_attacks(written.to, board.occupied()) &
                         board.pieces(board.turn, Piece::bishop)) != 0;
}

Bitboard pawns_reaching(const Board& board, Square to) {
  const Colour us = board.turn;
  const Bitboard takers = pawn_attacks(opponent(us), bit(to));
  if (holds(board.occupied(), to)) return takers;
  const Bitboard behind = shifted(bit(to), -forward(us));
  const Bitboard crossed = behind & ~board.occupied() & rank_squares(rank_for(us, 2));
  return behind | shifted(crossed, -forward(us)) | (holds(board.passed, to) ? takers : 0);
}

bool promotes_properly(Colour us, const WrittenMove& settled) {
  const bool promotes = settled.piece == Piece::pawn && holds(back_rank(opponent(us)), settled.to);
  if (!promotes) return !settled.promotion;
  return settled.promotion && settled.promotion != Piece::pawn && settled.promotion != Piece::king;
}

}  // namespace

WrittenMove settle(const Position& position, WrittenMove written) {
  if (written.castling) return written;
  const Board& board = position.board();
  if (!several(written.origins)) {
    const Square from = first(written.origins);
    if (!written.piece) written.piece = board.piece_on(from);
    if (written.piece == Piece::king && from == board.king(board.turn) && !written.promotion) {
      written.castling = castling_meant(position, from, written.to);
    }
  } else if (written.may_be_bishop && means_bishop(board, written)) {
    written.piece = Piece::bishop;
    written.origins = every_square;
  } else if (written.piece.value_or(Piece::pawn) == Piece::pawn) {
    written.piece = Piece::pawn;
    const Bitboard file = file_squares(file_of(written.to));
    if (written.origins == every_square) written.origins = written.captures ? ~file : file;
  }
  return written;
}

Bitboard pieces_reaching(const Board& board, const WrittenMove& settled) {
  if (holds(board.pieces(board.turn), settled.to)) return 0;
  const Piece piece = *settled.piece;
  const Bitboard reaching = piece == Piece::pawn
                                ? pawns_reaching(board, settled.to)
                                : attacks(board.turn, piece, settled.to, board.occupied());
  return reaching & board.pieces(board.turn, piece) & settled.origins;
}

Move move_from(const Board& board, const WrittenMove& settled, Square from) {
  const Square to = settled.to;
  if (settled.piece != Piece::pawn) return {*settled.piece, from, to};
  if (settled.promotion) return Move::promoting(from, to, *settled.promotion);
  if (holds(board.passed, to)) return {Move::Kind::en_passant, from, to};
  const bool two_squares = (index_of(from) ^ index_of(to)) == 16;
  return {two_squares ? Move::Kind::double_step : Move::Kind::pawn, from, to};
}

[[gnu::flatten]] FoundMove find_move(const Position& position, WrittenMove written) {
  const WrittenMove settled = settle(position, written);
  const Board& board = position.board();
  if (settled.castling) {
    const auto right = position.castling_right(board.turn, *settled.castling);
    return right && is_legal(position, right->move()) ? FoundMove{right->move()} : no_legal_move;
  }
  if (!promotes_properly(board.turn, settled)) return no_legal_move;
  FoundMove found = no_legal_move;
  for (const Square from : SquaresOf(pieces_reaching(board, settled))) {
    const Move move = move_from(board, settled, from);
    if (board.checkers_after(move) != 0) continue;
    if (found) return {.fault = MoveFault::ambiguous};
    found = {move};
  }
  return found;
}

FoundMove read_move(const Position& position, std::string_view text) {
  const auto written = parse_move(text);
  return written ? find_move(position, *written) : FoundMove{.fault = MoveFault::unreadable};
}

}  // namespace parlour::chess

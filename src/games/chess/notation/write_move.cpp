#include "games/chess/notation/write_move.hpp"

#include "games/chess/notation/names.hpp"
#include "games/chess/rules/moves.hpp"

namespace parlour::chess {
namespace {

/// The file if that tells the piece from its legal rivals, else the rank, else both.
void write_origin(const Board& board, Move move, std::string& text) {
  const Square from = move.from();
  Bitboard rivals = attacks(board.turn, move.piece(), move.to(), board.occupied()) &
                    board.pieces(board.turn, move.piece()) & ~bit(from);
  for (const Square rival : SquaresOf(rivals)) {
    if (board.checkers_after({move.piece(), rival, move.to()}) != 0) rivals ^= bit(rival);
  }
  if (rivals == 0) return;
  const bool shares_file = (rivals & around(from).file) != 0;
  if (!shares_file || (rivals & around(from).rank) != 0) text += file_letter(from);
  if (shares_file) text += rank_digit(from);
}

std::string san_without_check(const Position& position, Move move) {
  if (move.is_castling()) return Castling::of(move).wing() == Wing::king ? "O-O" : "O-O-O";
  std::string text;
  if (move.piece() != Piece::pawn) {
    text += letter_of(move.piece());
    write_origin(position.board(), move, text);
  } else if (position.is_capture(move)) {
    text += file_letter(move.from());
  }
  if (position.is_capture(move)) text += 'x';
  text += name_of(move.to());
  if (const auto piece = move.promotion()) text += {'=', letter_of(*piece)};
  return text;
}

}  // namespace

std::string write_uci(const Position& position, Move move) {
  if (move.is_null()) return "0000";
  const bool by_kings_square = move.is_castling() && !position.variant().chess960;
  std::string text = name_of(move.from());
  text += name_of(by_kings_square ? Castling::of(move).king_to() : move.to());
  if (const auto piece = move.promotion()) text += letter_of(*piece, Colour::black);
  return text;
}

std::string write_san(const Position& position, Move move) {
  if (move.is_null()) return "--";
  std::string text = san_without_check(position, move);
  const Position next = position.after(move);
  if (next.in_check()) text += legal_moves(next).empty() ? '#' : '+';
  return text;
}

}  // namespace parlour::chess

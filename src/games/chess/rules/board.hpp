#pragma once

#include <optional>

#include "games/chess/rules/attacks.hpp"
#include "games/chess/rules/castling.hpp"

namespace parlour::chess {

/// All that decides which moves are legal, and nothing more. Nothing here is checked: `Position`
/// is a board that is known to make sense.
struct Board {
  std::array<Bitboard, 6> by_piece{};
  std::array<Bitboard, 2> by_colour{};
  Bitboard castling_rooks = 0;
  Bitboard passed = 0;  ///< The square that a double step has just crossed, if a pawn attacks it.
  Colour turn = Colour::white;
  bool allows_en_passant = true;

  friend bool operator==(const Board&, const Board&) = default;

  [[nodiscard]] Bitboard occupied() const { return by_colour[0] | by_colour[1]; }
  [[nodiscard]] Bitboard pieces(Colour colour) const { return by_colour[index_of(colour)]; }
  [[nodiscard]] Bitboard pieces(Piece piece) const { return by_piece[index_of(piece)]; }
  [[nodiscard]] Bitboard pieces(Colour colour, Piece piece) const {
    return pieces(colour) & pieces(piece);
  }
  [[nodiscard]] Bitboard diagonal_sliders() const {
    return pieces(Piece::bishop) | pieces(Piece::queen);
  }
  [[nodiscard]] Bitboard straight_sliders() const {
    return pieces(Piece::rook) | pieces(Piece::queen);
  }
  [[nodiscard]] Square king(Colour colour) const { return first(pieces(colour, Piece::king)); }

  /// The square must be occupied.
  [[nodiscard]] Colour colour_on(Square square) const {
    return holds(pieces(Colour::white), square) ? Colour::white : Colour::black;
  }
  /// The square must be occupied.
  [[nodiscard]] Piece piece_on(Square square) const {
    std::size_t piece = 0;
    for (std::size_t index = 1; index < by_piece.size(); ++index) {
      piece += index * ((by_piece[index] >> index_of(square)) & 1);
    }
    return static_cast<Piece>(piece);
  }

  /// The pieces of one colour that attack a square, if just these squares were occupied.
  [[nodiscard]] Bitboard attackers(Colour colour, Square square, Bitboard occupied) const {
    const Surroundings& near = around(square);
    const Bitboard own = pieces(colour);
    Bitboard found = (near.knight & pieces(Piece::knight)) | (near.king & pieces(Piece::king)) |
                     (pawn_attacks(opponent(colour), bit(square)) & pieces(Piece::pawn));
    found |= bishop_attacks(square, occupied) & diagonal_sliders();
    found |= rook_attacks(square, occupied) & straight_sliders();
    return found & own;
  }

  /// What would attack the mover's king after a move that its piece can make, other than castling.
  [[nodiscard]] Bitboard checkers_after(Move move) const {
    const Bitboard victim = bit(move.victim_square());
    const Bitboard left = (occupied() & ~(bit(move.from()) | victim)) | bit(move.to());
    const Square home = move.kind() == Move::Kind::king ? move.to() : king(turn);
    return attackers(opponent(turn), home, left) & ~victim;
  }

  /// The pawns that may take en passant.
  [[nodiscard]] Bitboard en_passant_takers() const {
    Bitboard takers = pawn_attacks(opponent(turn), passed) & pieces(turn, Piece::pawn);
    if (!allows_en_passant) return 0;
    for (const Square from : SquaresOf(takers)) {
      if (checkers_after({Move::Kind::en_passant, from, first(passed)}) != 0) takers ^= bit(from);
    }
    return takers;
  }

  /// Adds a piece to an empty square, or takes that same piece off again.
  void toggle(Colour colour, Piece piece, Bitboard squares) {
    by_colour[index_of(colour)] ^= squares;
    by_piece[index_of(piece)] ^= squares;
  }

  /// The move must be legal, and `us` the side to move: a caller that knows it at compile time
  /// gets faster code for saying so.
  void play(Colour us, Move move) {
    const Bitboard from = bit(move.from());
    const Bitboard to = bit(move.to());
    castling_rooks &= ~(from | to);
    passed = 0;
    turn = opponent(us);
    if ((pieces(opponent(us)) & to) != 0) {
      for (Bitboard& set : by_piece) set &= ~to;
      by_colour[index_of(opponent(us))] ^= to;
    }
    if (move.kind() < Move::Kind::king) [[likely]]
      return toggle(us, move.piece(), from | to);
    if (move.piece() == Piece::king) return move_king(us, move);
    toggle(us, Piece::pawn, from | to);
    finish_pawn_move(us, move);
  }

 private:
  void move_king(Colour us, Move move) {
    castling_rooks &= ~back_rank(us);
    if (!move.is_castling()) return toggle(us, Piece::king, bit(move.from()) | bit(move.to()));
    const Castling castling = Castling::of(move);
    toggle(us, Piece::king, bit(castling.king) ^ bit(castling.king_to()));
    toggle(us, Piece::rook, bit(castling.rook) ^ bit(castling.rook_to()));
  }

  void finish_pawn_move(Colour us, Move move) {
    if (move.kind() == Move::Kind::double_step) {
      const Bitboard crossed = bit(move.from() + forward(us));
      passed = (pawn_attacks(us, crossed) & pieces(opponent(us), Piece::pawn)) != 0 ? crossed : 0;
    } else if (move.is_en_passant()) {
      toggle(opponent(us), Piece::pawn, bit(move.victim_square()));
    } else {
      toggle(us, Piece::pawn, bit(move.to()));
      toggle(us, *move.promotion(), bit(move.to()));
    }
  }
};

}  // namespace parlour::chess

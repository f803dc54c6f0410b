// How the pieces bear on each other: room to move, attacks, the kings' safety and the pawns' shape.
// The net is told these outright, since learning them from squares alone takes many times the
// games.
#pragma once

#include <algorithm>
#include <span>

#include "games/chess/rules/board.hpp"

namespace parlour::chess {

/// Where each kind of relation begins among one side's inputs.
namespace relation {

constexpr int knight_room = 0;  ///< By the number of safe squares.
constexpr int bishop_room = knight_room + 9;
constexpr int rook_room = bishop_room + 14;
constexpr int queen_room = rook_room + 15;
constexpr int attack = queen_room + 28;     ///< By attacker, victim, and whether it is guarded.
constexpr int siege = attack + 6 * 6 * 2;   ///< By piece, and the squares it hits by the king.
constexpr int weak_court = siege + 4 * 4;   ///< By the squares that only the king guards.
constexpr int safe_check = weak_court + 6;  ///< By piece.
constexpr int king_room = safe_check + 4;
constexpr int shelter = king_room + 9;         ///< By the pawns before the king, and the gaps.
constexpr int passer = shelter + 4 * 4;        ///< By rank, and what is in its way.
constexpr int passer_escort = passer + 6 * 4;  ///< By how far on it is, and the king's distance.
constexpr int passer_chaser = passer_escort + 3 * 8;
constexpr int isolated = passer_chaser + 3 * 8;  ///< By how many.
constexpr int doubled = isolated + 4;
constexpr int linked = doubled + 3;
constexpr int rook_file = linked + 8;        ///< Half open, or open.
constexpr int bishop_pawns = rook_file + 2;  ///< By its own pawns on its colour.
constexpr int outpost = bishop_pawns + 7;
constexpr int pin = outpost + 1;        ///< By the pinned piece.
constexpr int lone_bishop = pin + 6;    ///< Against one on the other colour.
constexpr int space = lone_bishop + 1;  ///< By the squares held in the other half.
constexpr int per_side = space + 8;

}  // namespace relation

/// The mover's relations are numbered first, and then the other side's.
class Relations {
 public:
  static constexpr std::size_t kinds = 2 * relation::per_side;
  /// Even on a crowded set-up board: no piece gives more than ten.
  static constexpr std::size_t most = 720;

  /// Always inlined, so that each of the net's paths compiles it with its own instructions.
  [[gnu::always_inline]] explicit Relations(const Board& board) {
    const Reach white = survey<Colour::white>(board);
    const Reach black = survey<Colour::black>(board);
    compare<Colour::white>(board, white, black);
    compare<Colour::black>(board, black, white);
  }

  [[nodiscard]] std::span<const std::uint16_t> found() const { return {found_.data(), size_}; }

 private:
  struct Reach {
    std::array<Bitboard, 6> by_piece{};
    Bitboard any = 0;
    Bitboard twice = 0;

    void add(Piece piece, Bitboard squares) {
      by_piece[index_of(piece)] |= squares;
      twice |= any & squares;
      any |= squares;
    }
  };

  /// Without a branch, since these conditions are hard to predict.
  void add(int input, bool holds = true) {
    found_[size_] = static_cast<std::uint16_t>(first_ + input);
    size_ += holds ? 1 : 0;
  }
  void begin_side(const Board& board, Colour us) {
    first_ = us == board.turn ? 0 : relation::per_side;
  }

  static constexpr Bitboard beside(Bitboard set) {
    return ((set & ~file_squares(0)) >> 1) | ((set & ~file_squares(7)) << 1);
  }
  /// Every square in front of these, as `us` looks.
  static constexpr Bitboard before(Colour us, Bitboard set) {
    for (const int ranks : {1, 2, 4}) set |= shifted(set, ranks * forward(us));
    return shifted(set, forward(us));
  }
  static constexpr Bitboard files_of(Bitboard set) {
    return set | before(Colour::white, set) | before(Colour::black, set);
  }

  template <Colour us>
  [[gnu::always_inline]] inline Reach survey(const Board& board);
  template <Colour us>
  [[gnu::always_inline]] inline void compare(const Board& board, const Reach& ours,
                                             const Reach& theirs);
  template <Colour us>
  [[gnu::always_inline]] inline void add_king_danger(const Board& board, const Reach& ours,
                                                     const Reach& theirs);
  template <Colour us>
  [[gnu::always_inline]] inline void add_pawn_shape(const Board& board, const Reach& ours,
                                                    const Reach& theirs);

  std::array<std::uint16_t, most> found_;
  std::size_t size_ = 0;
  int first_ = 0;
};

template <Colour us>
Relations::Reach Relations::survey(const Board& board) {
  constexpr Colour them = opponent(us);
  begin_side(board, us);
  const Bitboard pawns = board.pieces(us, Piece::pawn);
  const Bitboard their_pawns = board.pieces(them, Piece::pawn);
  const Bitboard occupied = board.occupied();
  const Bitboard stuck = pawns & shifted(occupied, forward(them));
  const Bitboard safe = ~(pawn_attacks(them, their_pawns) | stuck | board.pieces(us, Piece::king));
  const Bitboard court = king_attacks(board.king(them));
  Reach reach;
  reach.add(Piece::pawn, pawn_attacks(us, pawns));
  reach.add(Piece::king, king_attacks(board.king(us)));
  const auto note = [&](Piece piece, int room, Bitboard squares) __attribute__((always_inline)) {
    reach.add(piece, squares);
    add(room + count(squares & safe));
    const int hits = std::min(count(squares & court), 3);
    add(relation::siege + (static_cast<int>(piece) - 1) * 4 + hits, hits > 0);
  };
  // Sliders look through their own queen, and rooks through each other.
  const Bitboard solid = occupied ^ board.pieces(us, Piece::queen);
  for (const Square from : SquaresOf(board.pieces(us, Piece::knight))) {
    note(Piece::knight, relation::knight_room, knight_attacks(from));
  }
  for (const Square from : SquaresOf(board.pieces(us, Piece::bishop))) {
    note(Piece::bishop, relation::bishop_room, bishop_attacks(from, solid));
    const Bitboard shade = holds(light_squares, from) ? light_squares : ~light_squares;
    add(relation::bishop_pawns + std::min(count(pawns & shade), 6));
  }
  for (const Square from : SquaresOf(board.pieces(us, Piece::rook))) {
    note(Piece::rook, relation::rook_room,
         rook_attacks(from, solid ^ board.pieces(us, Piece::rook)));
    const Bitboard file = around(from).file;
    add(relation::rook_file + ((file & their_pawns) == 0 ? 1 : 0), (file & pawns) == 0);
  }
  for (const Square from : SquaresOf(board.pieces(us, Piece::queen))) {
    note(Piece::queen, relation::queen_room, attacks(us, Piece::queen, from, occupied));
  }
  return reach;
}

template <Colour us>
void Relations::compare(const Board& board, const Reach& ours, const Reach& theirs) {
  constexpr Colour them = opponent(us);
  begin_side(board, us);
  const Bitboard guarded = theirs.any & (~ours.twice | theirs.twice | theirs.by_piece[0]);
  const Bitboard targets = board.pieces(them) & ~(board.pieces(Piece::pawn) & guarded);
  for (const Square square : SquaresOf(targets & ours.any)) {
    int cheapest = 5;
    for (int piece = 4; piece >= 0; --piece) {
      cheapest = holds(ours.by_piece[piece], square) ? piece : cheapest;
    }
    const int pair = cheapest * 6 + static_cast<int>(board.piece_on(square));
    add(relation::attack + 2 * pair + (holds(guarded, square) ? 1 : 0));
  }
  const Bitboard bishops = board.pieces(Piece::bishop);
  add(relation::lone_bishop, count(bishops) == 2 && count(bishops & light_squares) == 1 &&
                                 count(bishops & board.pieces(us)) == 1);
  const Bitboard far_half = before(us, rank_squares(rank_for(us, 3)));
  add(relation::space + std::min(count(far_half & ours.any & ~guarded) / 2, 7));
  add_king_danger<us>(board, ours, theirs);
  add_pawn_shape<us>(board, ours, theirs);
}

/// To the other side's king.
template <Colour us>
void Relations::add_king_danger(const Board& board, const Reach& ours, const Reach& theirs) {
  constexpr Colour them = opponent(us);
  const Square king = board.king(them);
  const Bitboard court = king_attacks(king);
  const Bitboard weak = court & ours.any & ~theirs.twice;
  add(relation::weak_court + std::min(count(weak), 5), weak != 0);
  add(relation::king_room + count(court & ~board.pieces(them) & ~ours.any));

  const Bitboard safe = ~board.pieces(us) & (~theirs.any | (weak & ours.twice));
  const Bitboard diagonal = bishop_attacks(king, board.occupied());
  const Bitboard straight = rook_attacks(king, board.occupied());
  const std::array checks{knight_attacks(king), diagonal, straight, diagonal | straight};
  for (int piece = 0; piece < 4; ++piece) {
    add(relation::safe_check + piece, (checks[piece] & ours.by_piece[piece + 1] & safe) != 0);
  }
  const Bitboard in_line = (around(king).diagonal & board.diagonal_sliders()) |
                           (around(king).straight & board.straight_sliders());
  for (const Square slider : SquaresOf(in_line & board.pieces(us))) {
    const Bitboard shields = between(king, slider) & board.occupied();
    if (count(shields) == 1 && (shields & board.pieces(them)) != 0) {
      add(relation::pin + static_cast<int>(board.piece_on(first(shields))));
    }
  }
  const Bitboard pawns = board.pieces(them, Piece::pawn);
  const Bitboard row = bit(king) | beside(bit(king));
  const int cover = std::min(count((court | shifted(court, forward(them))) & pawns), 3);
  add(relation::shelter + cover * 4 + count(row & ~files_of(pawns)));
}

template <Colour us>
void Relations::add_pawn_shape(const Board& board, const Reach& ours, const Reach& theirs) {
  constexpr Colour them = opponent(us);
  const Bitboard pawns = board.pieces(us, Piece::pawn);
  const Bitboard faced = before(them, board.pieces(them, Piece::pawn));
  const int isolated = count(pawns & ~beside(files_of(pawns)));
  const int doubled = count(pawns & before(us, pawns));
  add(relation::isolated + std::min(isolated, 4) - 1, isolated > 0);
  add(relation::doubled + std::min(doubled, 3) - 1, doubled > 0);
  add(relation::linked + std::min(count(pawns & (ours.by_piece[0] | beside(pawns))), 7));
  const Bitboard minors = board.pieces(us, Piece::knight) | board.pieces(us, Piece::bishop);
  const Bitboard forward_ranks = before(us, rank_squares(rank_for(us, 2)));
  add(relation::outpost, (minors & forward_ranks & ours.by_piece[0] & ~beside(faced)) != 0);

  for (const Square pawn : SquaresOf(pawns & ~(faced | beside(faced) | before(them, pawns)))) {
    const int rank = rank_for(us, rank_of(pawn)) - 1;
    const Square stop = pawn + forward(us);
    const Bitboard held = board.pieces(them) | (theirs.any & ~ours.any);
    const int hindrance = (holds(board.occupied(), stop) ? 1 : 0) + (holds(held, stop) ? 1 : 0) +
                          ((before(us, bit(pawn)) & (held | theirs.any)) != 0 ? 1 : 0);
    add(relation::passer + rank * 4 + hindrance);
    add(relation::passer_escort + rank / 2 * 8 + distance(board.king(us), stop));
    add(relation::passer_chaser + rank / 2 * 8 + distance(board.king(them), stop));
  }
}

}  // namespace parlour::chess

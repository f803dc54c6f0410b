// How the pieces bear on each other: room to move, attacks, the kings' safety and the pawns' shape.
// The net is told these outright, since learning them from squares alone takes many times the
// games.
#pragma once

#include <algorithm>
#include <span>

#include "games/chess/engine/relation_kinds.hpp"
#include "games/chess/rules/board.hpp"

namespace parlour::chess {

/// The mover's relations are numbered first, and then the other side's.
class Relations {
 public:
  static constexpr std::size_t kinds = relation::kinds;
  /// Even on a crowded set-up board: no piece gives more than ten.
  static constexpr std::size_t most = 720;

  /// Always inlined, so that each of the net's paths compiles it with its own instructions.
  [[gnu::always_inline]] explicit Relations(const Board& board) {
    const Reach white = survey<Colour::white>(board);
    const Reach black = survey<Colour::black>(board);
    compare<Colour::white>(board, white, black);
    compare<Colour::black>(board, black, white);
    add_matchup(board);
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

  static constexpr Bitboard grown(Bitboard set) {
    set |= beside(set);
    return set | set << 8 | set >> 8;
  }
  static constexpr int count_to(int most, Bitboard set) { return std::min(count(set), most); }

  [[gnu::always_inline]] inline void add_matchup(const Board& board);
  template <Colour us>
  [[gnu::always_inline]] inline void add_army(const Board& board, const Reach& ours);
  template <Colour us>
  [[gnu::always_inline]] inline void add_line_ups(const Board& board, Square target, bool is_king);
  template <Colour us>
  [[gnu::always_inline]] inline void add_prospects(const Board& board, const Reach& ours,
                                                   const Reach& theirs);
  template <Colour us>
  [[gnu::always_inline]] inline void add_king_walks(const Board& board, const Reach& theirs);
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
  add_army<us>(board, ours);
  add_king_danger<us>(board, ours, theirs);
  add_prospects<us>(board, ours, theirs);
  add_pawn_shape<us>(board, ours, theirs);
  add_line_ups<us>(board, board.king(them), true);
  if (const Bitboard queens = board.pieces(them, Piece::queen); queens == 0) {
    add_king_walks<us>(board, theirs);
  } else if (!several(queens)) {
    add_line_ups<us>(board, first(queens), false);
  }
}

void Relations::add_matchup(const Board& board) {
  const auto officers = [&](Colour colour) __attribute__((always_inline)) {
    const Bitboard minors = board.pieces(Piece::knight) | board.pieces(Piece::bishop);
    return count_to(1, board.pieces(colour, Piece::queen)) * 12 +
           count_to(2, board.pieces(colour, Piece::rook)) * 4 +
           count_to(3, minors & board.pieces(colour));
  };
  first_ = relation::matchup;
  add(officers(board.turn) * 24 + officers(opponent(board.turn)));
}

template <Colour us>
void Relations::add_army(const Board& board, const Reach& ours) {
  int army = count_to(1, board.pieces(us, Piece::queen));
  army = army * 3 + count_to(2, board.pieces(us, Piece::rook));
  army = army * 3 + count_to(2, board.pieces(us, Piece::bishop));
  army = army * 3 + count_to(2, board.pieces(us, Piece::knight));
  add(relation::army + army * 5 + count_to(4, board.pieces(us, Piece::pawn)));
  const auto add_loose = [&](int kind, Bitboard pieces) __attribute__((always_inline)) {
    const int loose = count_to(3, pieces & board.pieces(us) & ~ours.any);
    add(relation::loose + kind * 3 + loose - 1, loose > 0);
  };
  add_loose(0, board.pieces(Piece::pawn));
  add_loose(1, board.pieces(Piece::knight) | board.pieces(Piece::bishop));
  add_loose(2, board.pieces(Piece::rook));
}

/// Pins, and attacks that a move would discover.
template <Colour us>
void Relations::add_line_ups(const Board& board, Square target, bool is_king) {
  const Bitboard in_line = (around(target).diagonal & board.diagonal_sliders()) |
                           (around(target).straight & board.straight_sliders());
  for (const Square slider : SquaresOf(in_line & board.pieces(us))) {
    const Bitboard shields = between(target, slider) & board.occupied();
    if (count(shields) != 1) continue;
    const bool is_theirs = (shields & board.pieces(us)) == 0;
    const int shield = static_cast<int>(board.piece_on(first(shields)));
    const int pair = (is_king ? 0 : 3) + static_cast<int>(board.piece_on(slider)) - 2;
    add(relation::line_up + pair * 12 + (is_theirs ? 6 : 0) + shield);
    add(relation::pin + shield, is_king && is_theirs);
  }
}

/// Where the pieces could go next, and what they would threaten there.
template <Colour us>
void Relations::add_prospects(const Board& board, const Reach& ours, const Reach& theirs) {
  constexpr Colour them = opponent(us);
  const Bitboard knights = ours.by_piece[1];
  const Bitboard bishops = ours.by_piece[2];
  const Bitboard rooks = ours.by_piece[3];
  const Bitboard queens = ours.by_piece[4];
  const Bitboard open = ~board.pieces(us);
  const Bitboard safe = open & ~theirs.by_piece[0] & (~theirs.any | ours.twice);
  const auto add_refuge = [&](Piece piece, int squares) __attribute__((always_inline)) {
    add(relation::refuge + (static_cast<int>(piece) - 1) * 8 + squares,
        squares < 8 && board.pieces(us, piece) != 0);
  };
  const Bitboard past_minors = safe & ~theirs.by_piece[1] & ~theirs.by_piece[2];
  add_refuge(Piece::knight, count(knights & safe));
  add_refuge(Piece::bishop, count(bishops & safe));
  add_refuge(Piece::rook, count(rooks & past_minors));
  add_refuge(Piece::queen, count(queens & past_minors & ~theirs.by_piece[3]));

  const auto add_menace = [&](int kind, Bitboard found) __attribute__((always_inline)) {
    add(relation::menace + kind * 2 + (several(found) ? 1 : 0), found != 0);
  };
  const Bitboard occupied = board.occupied();
  Bitboard pushes = shifted(board.pieces(us, Piece::pawn), forward(us)) & ~occupied;
  pushes |= shifted(pushes & rank_squares(rank_for(us, 2)), forward(us)) & ~occupied;
  const Bitboard safe_pushes = pushes & ~theirs.by_piece[0] & (ours.any | ~theirs.any);
  add_menace(0, pawn_attacks(us, safe_pushes) & board.pieces(them) & ~board.pieces(Piece::pawn));
  add_menace(1, pawn_attacks(us, pushes) & board.pieces(them, Piece::pawn));

  const Square king = board.king(them);
  Bitboard leaps = knight_attacks(king);
  Bitboard forks = 0;
  for (const Square square : SquaresOf(board.pieces(them) & board.straight_sliders())) {
    forks |= leaps & knight_attacks(square);
    leaps |= knight_attacks(square);
  }
  add_menace(2, forks & knights & safe);
  const Bitboard diagonal = bishop_attacks(king, occupied);
  const Bitboard straight = rook_attacks(king, occupied);
  add_menace(3, ((knight_attacks(king) & knights) | (diagonal & bishops) | (straight & rooks)) &
                    open & ~safe);
  add_menace(4, (diagonal | straight) & queens & open & ~theirs.any);
  add_menace(5, before(us, rank_squares(rank_for(us, 5))) & (rooks | queens) & ~theirs.any);

  const Bitboard their_queens = board.pieces(them, Piece::queen);
  if (count(their_queens) != 1) return;
  const Square queen = first(their_queens);
  add_menace(6, knight_attacks(queen) & knights & safe);
  add_menace(
      7, ((bishop_attacks(queen, occupied) & bishops) | (rook_attacks(queen, occupied) & rooks)) &
             safe & ours.twice);
}

/// The king keeps off the squares that the other king and its pawns hold.
template <Colour us>
void Relations::add_king_walks(const Board& board, const Reach& theirs) {
  const Bitboard own = board.pieces(us, Piece::pawn);
  const Bitboard weak = board.pieces(opponent(us), Piece::pawn) & ~theirs.by_piece[0];
  const Bitboard open = ~(own | theirs.by_piece[0] | theirs.by_piece[5]);
  Bitboard reached = board.pieces(us, Piece::king);
  Bitboard near = 0;
  int to_own = 0;
  int to_weak = 0;
  for (int step = 0; step < 5; ++step) {
    near |= grown(reached);
    reached |= near & open;
    to_own += (near & own) == 0 ? 1 : 0;
    to_weak += (reached & weak) == 0 ? 1 : 0;
  }
  add(relation::king_walk + to_own);
  add(relation::king_walk + 6 + to_weak);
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
  const Bitboard helped = beside(pawns | before(us, pawns));
  if (const Bitboard candidates = pawns & ~faced & beside(faced) & helped) {
    const Square foremost = us == Colour::white ? last(candidates) : first(candidates);
    add(relation::candidate + rank_for(us, rank_of(foremost)) - 1);
  }

  for (const Square pawn : SquaresOf(pawns & ~(faced | beside(faced) | before(them, pawns)))) {
    const int rank = rank_for(us, rank_of(pawn)) - 1;
    const Square stop = pawn + forward(us);
    const Bitboard held = board.pieces(them) | (theirs.any & ~ours.any);
    const int hindrance = (holds(board.occupied(), stop) ? 1 : 0) + (holds(held, stop) ? 1 : 0) +
                          ((before(us, bit(pawn)) & (held | theirs.any)) != 0 ? 1 : 0);
    add(relation::passer + rank * 4 + hindrance);
    add(relation::passer_escort + rank / 2 * 8 + distance(board.king(us), stop));
    add(relation::passer_chaser + rank / 2 * 8 + distance(board.king(them), stop));

    const Bitboard behind = before(them, bit(pawn)) & board.straight_sliders();
    const int chase = distance(board.king(them), square_at(file_of(pawn), rank_for(us, 7)));
    const bool outruns = chase - (board.turn == us ? 0 : 1) > 6 - std::max(rank, 1);
    int support = rank;
    for (const bool fact :
         {outruns, holds(ours.by_piece[0] | beside(pawns), pawn), holds(ours.any, pawn),
          (behind & board.pieces(us)) != 0, (behind & board.pieces(them)) != 0}) {
      support = 2 * support + (fact ? 1 : 0);
    }
    add(relation::passer_support + support);
  }
}

}  // namespace parlour::chess

// The one generator of legal moves. It finds them as sets of squares, and hands each set to a sink
// that lists or counts them. Only the files that compile it for an instruction set include this.
#pragma once

#include "chess/rules/board.hpp"

namespace parlour::chess::detail {

enum class Wanted { all, captures_and_promotions };

class MoveLister {
 public:
  explicit MoveLister(MoveList& list) : list_(list) {}

  void add(Move move) { list_.push_back(move); }
  void add(Piece piece, Square from, Bitboard targets) {
    for (const Square to : SquaresOf(targets)) add({piece, from, to});
  }
  void add_pawns(Move::Kind kind, int step, Bitboard targets) {
    for (const Square to : SquaresOf(targets)) add({kind, to - step, to});
  }
  void add_promotions(int step, Bitboard targets) {
    for (const Square to : SquaresOf(targets)) {
      for (const Piece piece : {Piece::queen, Piece::rook, Piece::bishop, Piece::knight}) {
        add(Move::promoting(to - step, to, piece));
      }
    }
  }

 private:
  MoveList& list_;
};

struct MoveCounter {
  std::uint64_t total = 0;

  void add(Move /*move*/) { ++total; }
  void add(Piece /*piece*/, Square /*from*/, Bitboard targets) { total += count(targets); }
  void add_pawns(Move::Kind /*kind*/, int /*step*/, Bitboard targets) { total += count(targets); }
  void add_promotions(int /*step*/, Bitboard targets) { total += 4 * count(targets); }
};

/// `Sliders` has `bishop(from, occupied)` and `rook(from, occupied)`.
template <Colour us, Wanted wanted, typename Sliders, typename Sink>
class Generation {
 public:
  Generation(const Board& board, const Sliders& sliders, Sink& sink)
      : board_(board), sliders_(sliders), sink_(sink) {}

  void run() {
    find_checks_and_pins();
    add_king_moves();
    if (checkers_ != 0) [[unlikely]] {
      if (several(checkers_)) return;
      allowed_ = checkers_ | between(king_, first(checkers_));
    }
    add_pawn_moves();
    add_piece_moves();
  }

 private:
  static constexpr Colour them = opponent(us);
  static constexpr int ahead = forward(us);
  static constexpr bool all = wanted == Wanted::all;

  void find_checks_and_pins() {
    const Surroundings& near = around(king_);
    checkers_ = theirs_ & ((near.knight & board_.pieces(Piece::knight)) |
                           (pawn_attacks(us, bit(king_)) & board_.pieces(Piece::pawn)));
    const Bitboard in_line = theirs_ & ((near.diagonal & board_.diagonal_sliders()) |
                                        (near.straight & board_.straight_sliders()));
    for (const Square slider : SquaresOf(in_line)) {
      const Bitboard shield = between(king_, slider) & occupied_;
      if (several(shield)) continue;
      if (shield == 0) checkers_ |= bit(slider);
      pinned_ |= shield & ours_;
    }
  }

  /// Sliders see through the king, which cannot shelter behind itself.
  [[nodiscard]] Bitboard attacked_squares() const {
    const Bitboard occupied = occupied_ ^ bit(king_);
    Bitboard attacked =
        pawn_attacks(them, board_.pieces(them, Piece::pawn)) | king_attacks(board_.king(them));
    for (const Square from : SquaresOf(board_.pieces(them, Piece::knight))) {
      attacked |= knight_attacks(from);
    }
    for (const Square from : SquaresOf(theirs_ & board_.diagonal_sliders())) {
      attacked |= sliders_.bishop(from, occupied);
    }
    for (const Square from : SquaresOf(theirs_ & board_.straight_sliders())) {
      attacked |= sliders_.rook(from, occupied);
    }
    return attacked;
  }

  void add_king_moves() {
    const Bitboard steps = king_attacks(king_) & (all ? ~ours_ : theirs_);
    // In Chess960 a rook can be all that shields the square where its king would end.
    Bitboard rooks = all && checkers_ == 0 ? board_.castling_rooks & ours_ & ~pinned_ : 0;
    if (rooks != 0) rooks &= sliders_.rook(king_, occupied_);
    if ((steps | rooks) == 0) return;

    const Bitboard attacked = attacked_squares();
    sink_.add(Piece::king, king_, steps & ~attacked);
    for (const Square rook : SquaresOf(rooks)) {
      const Castling castling{king_, rook};
      if (((castling.room() & occupied_) | (castling.king_path() & attacked)) == 0) {
        sink_.add(castling.move());
      }
    }
  }

  void add_pawn_moves() {
    constexpr Bitboard last_rank = back_rank(them);
    const Surroundings& near = around(king_);
    const Bitboard pawns = board_.pieces(us, Piece::pawn);
    // A pinned pawn keeps the one move that stays on its line to the king.
    const auto free_along = [&](Bitboard line) { return pawns & (~pinned_ | line); };
    const Bitboard westward = free_along(us == Colour::white ? near.falling : near.rising);
    const Bitboard eastward = free_along(us == Colour::white ? near.rising : near.falling);

    const Bitboard stepped = shifted(free_along(near.file), ahead) & ~occupied_;
    const Bitboard pushes = stepped & allowed_;
    const Bitboard west = shifted(westward & ~file_squares(0), ahead - 1) & theirs_ & allowed_;
    const Bitboard east = shifted(eastward & ~file_squares(7), ahead + 1) & theirs_ & allowed_;

    sink_.add_pawns(Move::Kind::pawn, ahead - 1, west & ~last_rank);
    sink_.add_pawns(Move::Kind::pawn, ahead + 1, east & ~last_rank);
    if constexpr (all) {
      const Bitboard again = shifted(stepped & rank_squares(rank_for(us, 2)), ahead);
      sink_.add_pawns(Move::Kind::pawn, ahead, pushes & ~last_rank);
      sink_.add_pawns(Move::Kind::double_step, 2 * ahead, again & ~occupied_ & allowed_);
    }
    if (((pushes | west | east) & last_rank) != 0) [[unlikely]] {
      sink_.add_promotions(ahead, pushes & last_rank);
      sink_.add_promotions(ahead - 1, west & last_rank);
      sink_.add_promotions(ahead + 1, east & last_rank);
    }
    if ((pawn_attacks(them, board_.passed) & pawns) != 0) [[unlikely]] {
      for (const Square from : SquaresOf(board_.en_passant_takers())) {
        sink_.add({Move::Kind::en_passant, from, first(board_.passed)});
      }
    }
  }

  void add_piece_moves() {
    const Bitboard targets = allowed_ & (all ? ~ours_ : theirs_);
    const Bitboard free = ours_ & ~pinned_;
    for (const Square from : SquaresOf(free & board_.pieces(Piece::knight))) {
      sink_.add(Piece::knight, from, knight_attacks(from) & targets);
    }
    add_slides(free, [&](Square /*from*/) { return targets; });
    if ((pinned_ & (board_.diagonal_sliders() | board_.straight_sliders())) != 0) [[unlikely]] {
      add_slides(pinned_, [&](Square from) { return targets & line_through(king_, from); });
    }
  }

  void add_slides(Bitboard movers, auto targets_from) {
    const auto piece_or_queen = [&](Piece piece, Square from) {
      return holds(board_.pieces(Piece::queen), from) ? Piece::queen : piece;
    };
    for (const Square from : SquaresOf(movers & board_.diagonal_sliders())) {
      sink_.add(piece_or_queen(Piece::bishop, from), from,
                sliders_.bishop(from, occupied_) & targets_from(from));
    }
    for (const Square from : SquaresOf(movers & board_.straight_sliders())) {
      sink_.add(piece_or_queen(Piece::rook, from), from,
                sliders_.rook(from, occupied_) & targets_from(from));
    }
  }

  const Board& board_;
  const Sliders& sliders_;
  Sink& sink_;
  const Bitboard ours_ = board_.pieces(us);
  const Bitboard theirs_ = board_.pieces(them);
  const Bitboard occupied_ = ours_ | theirs_;
  const Square king_ = board_.king(us);
  Bitboard checkers_ = 0;
  Bitboard pinned_ = 0;
  Bitboard allowed_ = every_square;  ///< In check: the squares that capture or block.
};

template <Colour us, Wanted wanted, typename Sliders, typename Sink>
void generate(const Board& board, const Sliders& sliders, Sink& sink) {
  Generation<us, wanted, Sliders, Sink>(board, sliders, sink).run();
}

template <Wanted wanted, typename Sliders>
void list_moves(const Board& board, const Sliders& sliders, MoveList& list) {
  MoveLister lister(list);
  if (board.turn == Colour::white) return generate<Colour::white, wanted>(board, sliders, lister);
  generate<Colour::black, wanted>(board, sliders, lister);
}

/// The number of legal replies to all of these moves together.
template <Colour us, typename Sliders>
std::uint64_t count_replies(const Board& board, const Sliders& sliders, const MoveList& moves) {
  MoveCounter counter;
  for (const Move move : moves) {
    Board next = board;
    next.play(us, move);
    generate<opponent(us), Wanted::all>(next, sliders, counter);
  }
  return counter.total;
}

template <typename Sliders>
std::uint64_t count_replies(const Board& board, const Sliders& sliders, const MoveList& moves) {
  return board.turn == Colour::white ? count_replies<Colour::white>(board, sliders, moves)
                                     : count_replies<Colour::black>(board, sliders, moves);
}

}  // namespace parlour::chess::detail

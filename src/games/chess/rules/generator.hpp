// The one generator of legal moves, for play, search and perft. Only the files that compile it for
// an instruction set include this.
#pragma once

#include "games/chess/rules/board.hpp"

// Each build takes all of this into its own functions with `flatten`, which in Clang reaches only
// one call deep.
#if defined(__clang__)
#pragma clang attribute push(__attribute__((always_inline)), apply_to = function)
#endif

#include "games/chess/rules/geometry.hpp"
#include "games/chess/rules/sinks.hpp"

namespace parlour::chess::detail {

enum class Wanted { all, captures_and_promotions };

/// Two sets on one rank, side by side in a word.
constexpr unsigned pack_rank(int rank, Bitboard low, Bitboard high) {
  return ((low >> (8 * rank)) & 0xff) | (((high >> (8 * rank)) & 0xff) << 8);
}

/// By the files of the king and the rook: what must be empty, packed with what must be safe.
inline constexpr auto castling_needs = [] {
  std::array<std::array<unsigned, 8>, 8> needs{};
  for (const Square king : SquaresOf(rank_squares(0))) {
    for (const Square rook : SquaresOf(rank_squares(0))) {
      const Castling castling{king, rook};
      needs[file_of(king)][file_of(rook)] = pack_rank(0, castling.room(), castling.king_path());
    }
  }
  return needs;
}();

template <Colour us, Wanted wanted, typename Geometry, typename Sink>
class Generation {
 public:
  Generation(const Board& board, Sink& sink) : board_(board), sink_(sink) {}

  void run() {
    const Threats threats = geometry_.threats(army_of(theirs_), king_);
    const Bitboard attacked = threats.attacked | king_attacks(board_.king(them)) |
                              pawn_attacks(them, board_.pieces(them, Piece::pawn));
    const Bitboard checked = attacked & board_.pieces(us, Piece::king);
    const Bitboard pinned = threats.shields & ours_;
    const Bitboard promoting = board_.pieces(us, Piece::pawn) & rank_squares(rank_for(us, 6));

    // Most positions have none of these, and get a copy of the code with the masks left out.
    if ((checked | pinned | promoting) == 0) [[likely]] {
      add_king_steps(attacked);
      add_castling(attacked, 0);
      add_pawn_moves(0, every_square, 0);
      add_piece_moves(0, every_square);
      return;
    }
    Bitboard allowed = every_square;
    if (checked == 0) {
      add_king_steps(attacked);
      add_castling(attacked, pinned);
    } else {
      const Bitboard checkers = board_.attackers(them, king_, occupied_);
      add_king_steps(attacked | lines_of_check(checkers));
      if (several(checkers)) return;
      allowed = checkers | between(king_, first(checkers));
    }
    add_pawn_moves(pinned, allowed, back_rank(them));
    add_piece_moves(pinned, allowed);
  }

 private:
  static constexpr Colour them = opponent(us);
  static constexpr int ahead = forward(us);
  static constexpr bool all = wanted == Wanted::all;

  [[nodiscard]] Army army_of(Bitboard side) const {
    return {side & board_.pieces(Piece::knight), side & board_.diagonal_sliders(),
            side & board_.straight_sliders()};
  }

  /// A king cannot shelter from a slider behind itself.
  [[nodiscard]] Bitboard lines_of_check(Bitboard checkers) const {
    Bitboard lines = 0;
    for (const Square checker : SquaresOf(checkers & ~board_.pieces(Piece::pawn))) {
      lines |= line_through(king_, checker) & ~bit(checker);
    }
    return lines;
  }

  void add_king_steps(Bitboard attacked) {
    sink_.add(Piece::king, king_, king_attacks(king_) & (all ? ~ours_ : theirs_) & ~attacked);
  }

  void add_castling(Bitboard attacked, Bitboard pinned) {
    // In Chess960 a pinned rook can be all that shields the square where its king would end.
    const Bitboard rooks = all ? board_.castling_rooks & ours_ & ~pinned : 0;
    if ((rooks & geometry_.rook(king_)) == 0) return;
    const unsigned hazards = pack_rank(rank_for(us, 0), occupied_, attacked);
    for (const Square rook : SquaresOf(rooks)) {
      if ((castling_needs[file_of(king_)][file_of(rook)] & hazards) == 0) {
        sink_.add(Castling{king_, rook}.move());
      }
    }
  }

  /// `last_rank` may be empty if no pawn can reach it.
  void add_pawn_moves(Bitboard pinned, Bitboard allowed, Bitboard last_rank) {
    const Surroundings& near = around(king_);
    const Bitboard pawns = board_.pieces(us, Piece::pawn);
    // A pinned pawn keeps the one move that stays on its line to the king.
    const auto free_along = [&](Bitboard line) { return pawns & (~pinned | line); };
    const Bitboard westward = free_along(us == Colour::white ? near.falling : near.rising);
    const Bitboard eastward = free_along(us == Colour::white ? near.rising : near.falling);

    const Bitboard stepped = shifted(free_along(near.file), ahead) & ~occupied_;
    const Bitboard pushes = stepped & allowed;
    const Bitboard west = shifted(westward & ~file_squares(0), ahead - 1) & theirs_ & allowed;
    const Bitboard east = shifted(eastward & ~file_squares(7), ahead + 1) & theirs_ & allowed;

    sink_.add_pawns(Move::Kind::pawn, ahead - 1, west & ~last_rank);
    sink_.add_pawns(Move::Kind::pawn, ahead + 1, east & ~last_rank);
    if constexpr (all) {
      const Bitboard again = shifted(stepped & rank_squares(rank_for(us, 2)), ahead);
      sink_.add_pawns(Move::Kind::pawn, ahead, pushes & ~last_rank);
      sink_.add_pawns(Move::Kind::double_step, 2 * ahead, again & ~occupied_ & allowed);
    }
    sink_.add_promotions(ahead, pushes & last_rank);
    sink_.add_promotions(ahead - 1, west & last_rank);
    sink_.add_promotions(ahead + 1, east & last_rank);
    if (board_.passed != 0) [[unlikely]] {
      for (const Square from : SquaresOf(board_.en_passant_takers())) {
        sink_.add({Move::Kind::en_passant, from, first(board_.passed)});
      }
    }
  }

  void add_piece_moves(Bitboard pinned, Bitboard allowed) {
    const Bitboard targets = allowed & (all ? ~ours_ : theirs_);
    const Army free = army_of(ours_ & ~pinned);
    if constexpr (requires { sink_.add_army(geometry_, free, targets); }) {
      sink_.add_army(geometry_, free, targets);
    } else {
      for (const Square from : SquaresOf(free.knights)) {
        sink_.add(Piece::knight, from, knight_attacks(from) & targets);
      }
      add_slides(free, [&](Square /*from*/) { return targets; });
    }
    add_slides(army_of(pinned), [&](Square from) { return targets & line_through(king_, from); });
  }

  void add_slides(const Army& army, auto targets_from) {
    const auto queen_or = [&](Piece piece, Square from) {
      return holds(board_.pieces(Piece::queen), from) ? Piece::queen : piece;
    };
    for (const Square from : SquaresOf(army.diagonal)) {
      sink_.add(queen_or(Piece::bishop, from), from, geometry_.bishop(from) & targets_from(from));
    }
    for (const Square from : SquaresOf(army.straight)) {
      sink_.add(queen_or(Piece::rook, from), from, geometry_.rook(from) & targets_from(from));
    }
  }

  const Board& board_;
  Sink& sink_;
  const Bitboard ours_ = board_.pieces(us);
  const Bitboard theirs_ = board_.pieces(them);
  const Bitboard occupied_ = ours_ | theirs_;
  const Square king_ = board_.king(us);
  const Geometry geometry_{occupied_};
};

template <Wanted wanted, typename Geometry>
void list_moves(const Board& board, MoveList& list) {
  MoveLister lister(list);
  if (board.turn == Colour::white) {
    Generation<Colour::white, wanted, Geometry, MoveLister>(board, lister).run();
  } else {
    Generation<Colour::black, wanted, Geometry, MoveLister>(board, lister).run();
  }
}

template <typename Geometry, typename Counter = MoveCounter>
std::uint64_t count_moves(const Board& board) {
  Counter counter;
  if (board.turn == Colour::white) {
    Generation<Colour::white, Wanted::all, Geometry, Counter>(board, counter).run();
  } else {
    Generation<Colour::black, Wanted::all, Geometry, Counter>(board, counter).run();
  }
  return counter.total();
}

template <Colour us, typename Geometry, typename Counter>
std::uint64_t count_replies_to(const Board& board, const MoveList& moves) {
  Counter counter;
  for (const Move move : moves) {
    // Aligned so that it never straddles two pages, which would halve the speed of wide stores.
    alignas(std::bit_ceil(sizeof(Board))) Board next = board;
    next.play(us, move);
    Generation<opponent(us), Wanted::all, Geometry, Counter>(next, counter).run();
  }
  return counter.total();
}

template <typename Geometry, typename Counter = MoveCounter>
std::uint64_t count_replies(const Board& board, const MoveList& moves) {
  return board.turn == Colour::white
             ? count_replies_to<Colour::white, Geometry, Counter>(board, moves)
             : count_replies_to<Colour::black, Geometry, Counter>(board, moves);
}

}  // namespace parlour::chess::detail

#if defined(__clang__)
#pragma clang attribute pop
#endif

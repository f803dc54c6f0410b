// The generator finds moves as sets of squares. A sink lists them or counts them.
#pragma once

#include "games/chess/rules/bitboard.hpp"
#include "games/chess/rules/move.hpp"

namespace parlour::chess::detail {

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

class MoveCounter {
 public:
  [[nodiscard]] std::uint64_t total() const { return total_; }

  void add(Move /*move*/) { ++total_; }
  void add(Piece /*piece*/, Square /*from*/, Bitboard targets) { total_ += count(targets); }
  void add_pawns(Move::Kind /*kind*/, int /*step*/, Bitboard targets) { total_ += count(targets); }
  void add_promotions(int /*step*/, Bitboard targets) { total_ += 4 * count(targets); }

 private:
  std::uint64_t total_ = 0;
};

}  // namespace parlour::chess::detail

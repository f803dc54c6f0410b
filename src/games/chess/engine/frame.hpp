// What the search holds for each half-move of the line that it is in.
#pragma once

#include "games/chess/engine/exchange.hpp"
#include "games/chess/rules/position.hpp"

namespace parlour::chess {

/// A running average that leans towards what it was last told.
class Tally {
 public:
  static constexpr int limit = 16'384;

  void add(int bonus) { value_ += bonus - value_ * (bonus < 0 ? -bonus : bonus) / limit; }
  [[nodiscard]] int value() const { return value_; }

 private:
  std::int16_t value_ = 0;
};

/// A piece of one colour arriving on a square.
constexpr std::size_t arrivals = 2 * 6 * 64;
constexpr std::size_t arrival_of(Colour colour, Move move) {
  return (index_of(colour) * 6 + index_of(move.piece())) * 64 + index_of(move.to());
}
using ByArrival = std::array<Tally, arrivals>;

/// Frames lie side by side, with a few blank ones before the root's.
struct Frame {
  Position position;
  int ply = 0;
  int reversible_plies = 0;  ///< How far back the position could have stood before.
  bool in_check = false;
  Threats threats;  ///< By the side that is not to move. Set before any move is picked.
  Score evaluation = no_score;
  Move killer = Move::null();    ///< A quiet move that refuted a sibling.
  Move excluded = Move::null();  ///< Left out, to see whether it is the only good one.
  int cutoffs = 0;
  std::array<Tally*, 5> own_corrections{};

  // Of the move that is being searched from here.
  Move move = Move::null();
  bool move_is_quiet = false;
  int moves_tried = 0;
  int reduction = 0;
  ByArrival* continuations = nullptr;  ///< How later moves have fared after it.
  ByArrival* corrections = nullptr;

  FixedList<Move, most_plies + 1> line;

  [[nodiscard]] const Frame& before(int plies) const { return *(this - plies); }
  [[nodiscard]] Frame& next() { return *(this + 1); }
  [[nodiscard]] const Board& board() const { return position.board(); }
  /// It has few moves, and often just one that holds the draw, so none of them is skipped.
  [[nodiscard]] bool is_king_almost_alone() const {
    const Bitboard own = board().pieces(board().turn);
    return !several(own & ~board().pieces(Piece::pawn)) && count(own) <= 3;
  }
  /// Captures and promotions are noisy, and other moves quiet.
  [[nodiscard]] bool is_noisy(Move candidate) const {
    const bool captures = holds(board().pieces(opponent(board().turn)), candidate.to());
    return captures | (candidate.kind() >= Move::Kind::en_passant);
  }
};

}  // namespace parlour::chess

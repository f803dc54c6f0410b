// Hands out a position's moves, the most promising first. Most nodes need only one or two, so each
// kind is ranked only when its turn comes.
#pragma once

#include "games/chess/engine/history.hpp"
#include "games/chess/rules/moves.hpp"

namespace parlour::chess {

class MovePicker {
 public:
  /// `noisy` lists only captures and promotions, and does not hold back those that lose material.
  enum class Wanted : std::uint8_t { all, noisy };

  /// The hint comes first if it is among the moves.
  MovePicker(const Frame& frame, const MoveHistory& history, const Generator& generator,
             Wanted wanted, Move hint);

  /// The null move once there are no more.
  [[nodiscard]] Move next();

  void skip_quiets() { skips_quiets_ = true; }
  [[nodiscard]] bool has_moves() const { return !moves_.empty(); }

 private:
  enum class Stage : std::uint8_t { hint, rank_noisy, good_noisy, quiet, bad_noisy };

  /// The rank above the move, so that the best is simply the greatest.
  using Ranked = std::int32_t;
  static constexpr int index_bits = 10;
  static Ranked ranked(int rank, std::size_t index) {
    return rank * (1 << index_bits) + static_cast<int>(index);
  }

  void rank_noisy();
  void rank_quiet();
  [[nodiscard]] Ranked take_best();
  [[nodiscard]] Move move_of(Ranked entry) const { return moves_[entry & ((1 << index_bits) - 1)]; }

  const Frame& frame_;
  const MoveHistory& history_;
  Wanted wanted_;
  Move hint_;
  Stage stage_ = Stage::hint;
  bool skips_quiets_ = false;
  std::size_t bad_given_ = 0;
  MoveList moves_;
  MoveList bad_noisy_;
  FixedList<Ranked, most_moves> waiting_;
};

}  // namespace parlour::chess

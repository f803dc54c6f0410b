// Hands out a position's moves, the most promising first. Most nodes need only one or two, so each
// kind is ranked only when its turn comes.
#pragma once

#include <limits>

#include "games/chess/engine/history.hpp"
#include "games/chess/rules/moves.hpp"

namespace parlour::chess {

/// Moves that are each given a rank, and then taken from the highest down. Which is the highest is
/// hard for a processor to guess, so it is found with no branch.
class RankedMoves {
 public:
  /// Starts again with those of `moves` that pass the test, except one that was taken already.
  void fill(const MoveList& moves, Move taken, auto is_wanted, auto rank_of) {
    std::size_t size = 0;
    for (const Move move : moves) {
      moves_[size] = move;
      size += int{is_wanted(move)} & int{move != taken};
    }
    for (std::size_t index = 0; index < size; ++index) {
      keys_[index] = rank_of(moves_[index]) * places + static_cast<int>(index);
    }
    std::fill_n(&keys_[size], lanes, std::numeric_limits<Key>::min());
    size_ = left_ = size;
    best_key_ = std::numeric_limits<Key>::max();
    find_best();
  }

  [[nodiscard]] bool empty() const { return left_ == 0; }
  /// The null move if none is left.
  [[nodiscard]] Move best() const { return best_; }
  [[nodiscard]] Move take_best() {
    const Move taken = best_;
    --left_;
    find_best();
    return taken;
  }

 private:
  /// A rank above a place in `moves_`, so no two are alike.
  using Key = std::int32_t;
  static constexpr int places = 1'024;
  static constexpr std::size_t lanes = 4;

  void find_best();

  std::size_t size_ = 0;
  std::size_t left_ = 0;
  Key best_key_ = 0;
  Move best_ = Move::null();
  std::array<Move, most_moves> moves_;
  std::array<Key, most_moves + lanes> keys_;
};

class MovePicker {
 public:
  /// `noisy` lists only captures and promotions, and does not hold back those that lose material.
  enum class Wanted : std::uint8_t { all, noisy };

  /// The hint comes first if it is among the moves.
  MovePicker(const Frame& frame, const MoveHistory& history, const Tuning& tuning,
             const Generator& generator, Wanted wanted, Move hint);

  /// The null move once there are no more.
  [[nodiscard]] Move next();

  /// For fetching memory ahead of need. The null move if there is no good guess.
  [[nodiscard]] Move likely_next() const { return skips_quiets_ ? Move::null() : waiting_.best(); }

  void skip_quiets() { skips_quiets_ = true; }
  [[nodiscard]] bool has_moves() const { return !moves_.empty(); }

 private:
  enum class Stage : std::uint8_t { hint, rank_noisy, good_noisy, quiet, bad_noisy };

  void rank_noisy();
  void rank_quiet();

  const Frame& frame_;
  const MoveHistory& history_;
  const Tuning& tuning_;
  Wanted wanted_;
  Move hint_;
  Stage stage_ = Stage::hint;
  bool skips_quiets_ = false;
  std::size_t bad_given_ = 0;
  MoveList moves_;
  MoveList bad_noisy_;
  RankedMoves waiting_;
};

}  // namespace parlour::chess

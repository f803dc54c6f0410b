// What searches have found, by position. Threads share it without locks: a torn entry can give a
// wrong score or move, and moves are checked against the legal ones.
#pragma once

#include <atomic>
#include <bit>
#include <cstdlib>
#include <memory>
#include <new>

#include "games/chess/engine/score.hpp"
#include "games/chess/rules/position.hpp"

namespace parlour::chess {

enum class ScoreBound : std::uint8_t { none, upper, lower, exact };

/// An entry that was not found is one that knows nothing.
struct Transposition {
  Move move = Move::null();
  Score score = no_score;
  Score evaluation = no_score;
  int depth = -1;
  ScoreBound bound = ScoreBound::none;
  bool was_principal = false;

  [[nodiscard]] bool is_floor() const { return bound >= ScoreBound::lower; }
  [[nodiscard]] bool is_ceiling() const {
    return bound == ScoreBound::upper || bound == ScoreBound::exact;
  }
  /// Whether it shows on which side of `mark` the true score lies.
  [[nodiscard]] bool settles(Score mark) const { return score >= mark ? is_floor() : is_ceiling(); }
};

class Transpositions {
 public:
  explicit Transpositions(std::size_t megabytes);

  void clear();
  void begin_search() { age_ = (age_ + 1) % ages; }
  [[nodiscard]] int permille_used() const;

  void prefetch(Hash hash) const { __builtin_prefetch(&bucket_of(hash)); }

  [[nodiscard]] Transposition find(Hash hash, int ply) const {
    Bucket& bucket = bucket_of(hash);
    for (std::size_t slot = 0; slot < slots; ++slot) {
      if (load(bucket.checks[slot]) != check_of(hash)) continue;
      const Entry entry = bucket.entry(slot);
      if (entry.is_empty()) break;
      return {entry.move,    shift_mate(entry.score, -ply),      entry.evaluation, entry.depth(),
              entry.bound(), (entry.flags & principal_flag) != 0};
    }
    return {};
  }

  void store(Hash hash, int ply, const Transposition& found);

 private:
  static constexpr std::size_t slots = 3;
  static constexpr int ages = 32;
  static constexpr int principal_flag = 4;
  static constexpr int depth_offset = 2;

  struct Entry {
    Move move;
    std::int16_t score;
    std::int16_t evaluation;
    std::uint8_t raised_depth;
    std::uint8_t flags;  ///< The bound, `principal_flag`, and the age above them.

    [[nodiscard]] bool is_empty() const { return raised_depth == 0; }
    [[nodiscard]] int depth() const { return raised_depth - depth_offset; }
    [[nodiscard]] ScoreBound bound() const { return static_cast<ScoreBound>(flags & 3); }
    [[nodiscard]] int age() const { return flags >> 3; }
  };

  struct alignas(32) Bucket {
    std::array<std::uint64_t, slots> entries;
    std::array<std::uint16_t, slots> checks;

    [[nodiscard]] Entry entry(std::size_t slot) {
      return std::bit_cast<Entry>(load(entries[slot]));
    }
  };

  struct Free {
    std::align_val_t alignment;
    void operator()(Bucket* buckets) const { ::operator delete(buckets, alignment); }
  };

  template <typename T>
  static T load(T& shared) {
    return std::atomic_ref(shared).load(std::memory_order_relaxed);
  }
  static std::uint16_t check_of(Hash hash) { return static_cast<std::uint16_t>(hash); }

  /// A mate is stored as counted from its own position, and used as counted from the root.
  static Score shift_mate(Score score, int plies) {
    if (score == no_score || !is_mate(score)) return score;
    return score > 0 ? score + plies : score - plies;
  }

  [[nodiscard]] Bucket& bucket_of(Hash hash) const {
    return buckets_.get()[((hash >> 32) * count_) >> 32];
  }

  std::size_t count_;
  std::unique_ptr<Bucket, Free> buckets_;
  int age_ = 0;
};

}  // namespace parlour::chess

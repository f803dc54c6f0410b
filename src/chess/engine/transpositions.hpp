#pragma once

#include <bit>
#include <vector>

#include "chess/engine/evaluation.hpp"
#include "chess/rules/position.hpp"

namespace parlour::chess {

/// What one search has learnt of the positions that it has met. The newest entry always wins.
class Transpositions {
 public:
  enum class Bound : std::uint8_t { exact, at_least, at_most };

  struct Entry {
    Hash hash = 0;
    Score score = 0;  ///< A mate is counted from this position, not from the root.
    Move move = Move::null();
    std::int8_t depth = 0;
    Bound bound = Bound::exact;
  };

  explicit Transpositions(std::size_t entries) : entries_(std::bit_ceil(entries)) {}

  [[nodiscard]] const Entry* find(Hash hash) const {
    const Entry& entry = entries_[hash & (entries_.size() - 1)];
    return entry.hash == hash ? &entry : nullptr;
  }
  void store(const Entry& entry) { entries_[entry.hash & (entries_.size() - 1)] = entry; }

 private:
  std::vector<Entry> entries_;
};

}  // namespace parlour::chess

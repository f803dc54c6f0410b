#pragma once

#include <utility>
#include <vector>

#include "games/chess/rules/position.hpp"

namespace parlour::chess::dead {

/// A set of hashes in one block of memory, which takes a fraction of `std::unordered_set`'s time.
class SeenPositions {
 public:
  /// Whether it is new.
  bool add(Hash hash) {
    if (2 * size_ >= slots_.size()) grow();
    const bool added = place(hash | 1);  // Zero marks an empty slot.
    size_ += added ? 1 : 0;
    return added;
  }

 private:
  bool place(Hash key) {
    const std::size_t mask = slots_.size() - 1;
    std::size_t slot = (key >> 1) & mask;
    while (slots_[slot] != 0 && slots_[slot] != key) slot = (slot + 1) & mask;
    return std::exchange(slots_[slot], key) == 0;
  }

  void grow() {
    const std::size_t size = slots_.empty() ? 128 : 4 * slots_.size();
    for (const Hash key : std::exchange(slots_, std::vector<Hash>(size))) {
      if (key != 0) place(key);
    }
  }

  std::vector<Hash> slots_;
  std::size_t size_ = 0;
};

}  // namespace parlour::chess::dead

#pragma once

#include <cstdint>

#include "base/random.hpp"

namespace parlour::ludo {

/// Seeded chance for computer players: the high bits of a 64-bit linear
/// congruential generator. With `Random` in its place, a tenth of a simulation is spent on chance.
class Chance {
 public:
  explicit constexpr Chance(std::uint64_t seed) : state_(Random(seed).next()) {}

  /// From 0 to `bound` - 1.
  constexpr int below(int bound) {
    state_ = state_ * 0xd1342543de82ef95 + 1;
    return static_cast<int>(((state_ >> 32) * static_cast<std::uint32_t>(bound)) >> 32);
  }

  constexpr int die() { return below(6) + 1; }

 private:
  std::uint64_t state_;
};

}  // namespace parlour::ludo

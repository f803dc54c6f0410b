#pragma once

#include <cstdint>

namespace parlour {

/// SplitMix64: seeded, quick, and the same on every platform. It serves computer players,
/// simulations and tests, never a table's dice.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  /// From 0 to `bound` - 1. The bias is under `bound` in 2^32.
  constexpr int below(int bound) {
    return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(bound)) >> 32);
  }

  constexpr int die() { return below(6) + 1; }

 private:
  std::uint64_t state_;
};

}  // namespace parlour

// Included from C++17 too.
#pragma once

#include <array>
#include <optional>
#include <vector>

namespace parlour::tournament {

/// Two who may be paired, and what is wrong with that. No cost is negative. The sum of the first
/// costs is made least, then that of the second, and so on.
struct Candidate {
  int first;
  int second;
  std::array<int, 5> costs;
};

/// The partner of each of `count`, unless some must go without.
[[nodiscard]] std::optional<std::vector<int>> cheapest_matching(
    int count, const std::vector<Candidate>& candidates);

}  // namespace parlour::tournament

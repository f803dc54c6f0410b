// The coach's motifs against lichess's themes, for the test and the benchmark.
#pragma once

#include <array>
#include <string>
#include <string_view>

namespace parlour::chess::claims {

struct Agreement {
  std::string_view theme;
  int both = 0;
  int ours = 0;
  int theirs = 0;

  [[nodiscard]] double precision() const { return 1.0 * both / ours; }
  [[nodiscard]] double recall() const { return 1.0 * both / theirs; }
  [[nodiscard]] double f1() const { return 2.0 * both / (ours + theirs); }
};

using Agreements = std::array<Agreement, 6>;

/// Explains the first move of the solution in rows `first`, `first + step` and so on, counted from
/// 0 after the header. The rules were tuned on the even rows alone.
[[nodiscard]] Agreements agreement_on(const std::string& csv, int first, int step);

[[nodiscard]] double mean_f1(const Agreements& agreements);

}  // namespace parlour::chess::claims

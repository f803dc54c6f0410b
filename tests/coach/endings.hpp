// The coach's verdicts on random moves with four men, against the exact results.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace parlour::chess::claims {

struct EndingsTally {
  int changed = 0;     ///< Moves that change the result.
  int given_away = 0;  ///< Moves that keep it, and are faulted for the piece that they lose.
  std::vector<std::string> contradictions;
};

/// Each of `men` is the two besides the kings, as FEN has them: "Qr".
[[nodiscard]] EndingsTally judge_random_endings(std::span<const std::string> men, int moves);

}  // namespace parlour::chess::claims

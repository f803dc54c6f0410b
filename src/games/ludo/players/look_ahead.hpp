// Level 4: expectimax over every roll that could come, one roll deeper at a time.
#pragma once

#include <chrono>
#include <optional>
#include <stop_token>

#include "games/ludo/rules/match.hpp"

namespace parlour::ludo {

constexpr int usual_budget = 100'000;
/// A slow machine is cut short here, so that it still answers within 200 ms.
constexpr std::chrono::milliseconds longest_thought{180};

struct Effort {
  /// No roll is looked at once this many positions have been judged.
  std::int64_t budget = usual_budget;
  /// Without it, the move depends on nothing but the position and the budget.
  std::optional<std::chrono::milliseconds> time;
  std::stop_token stop;
};

struct Thought {
  Move move;
  double merit = 0;  ///< As in `RatedMove`.
  int rolls_ahead = 0;
  std::int64_t positions = 0;
};

/// `match` awaits a move. Cut short, it gives the best move at the last depth that it finished.
[[nodiscard]] Thought look_ahead(const Match& match, const Effort& effort);

}  // namespace parlour::ludo

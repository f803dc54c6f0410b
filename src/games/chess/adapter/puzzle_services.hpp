// Puzzles as JSON. docs/chess-review.md has the requests and replies.
#pragma once

#include <stop_token>

#include "games/common/refusal.hpp"

namespace parlour::chess {

[[nodiscard]] Checked<Json> answer_puzzles(const Json& request, const std::stop_token& stop);
[[nodiscard]] Checked<Json> answer_puzzle_try(const Json& request, const std::stop_token& stop);

}  // namespace parlour::chess

// Questions about one position, away from any game. A "no" is an answer, not a refusal.
#pragma once

#include <stop_token>

#include "games/common/refusal.hpp"

namespace parlour::chess {

/// Whether a position can be played from, and with which moves.
[[nodiscard]] Checked<Json> answer_position(const Json& request, const std::stop_token& stop);

/// Whether a move is legal, and if not, why.
[[nodiscard]] Checked<Json> answer_why(const Json& request, const std::stop_token& stop);

}  // namespace parlour::chess

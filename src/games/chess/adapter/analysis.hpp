#pragma once

#include <stop_token>

#include "games/common/refusal.hpp"

namespace parlour::chess {

/// The engine's best lines in a position, after as long a search as is asked for.
[[nodiscard]] Checked<Json> answer_analysis(const Json& request, const std::stop_token& stop);

}  // namespace parlour::chess

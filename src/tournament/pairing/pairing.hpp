// Who plays whom next. The same tournament always gives the same round.
#pragma once

#include "games/common/refusal.hpp"
#include "tournament/tournament.hpp"

namespace parlour::tournament {

/// For a tournament whose results are all in.
[[nodiscard]] Checked<Round> next_round(const Tournament& tournament);

/// Whether the plan has a round after those that are paired.
[[nodiscard]] bool has_more_rounds(const Tournament& tournament);
[[nodiscard]] bool is_over(const Tournament& tournament);

/// How many rounds there will be if everyone comes, where that can be told.
[[nodiscard]] std::optional<int> expected_rounds(const Tournament& tournament);

}  // namespace parlour::tournament

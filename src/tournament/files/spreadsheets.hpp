// Players in from a spreadsheet, and standings out to one.
#pragma once

#include "games/common/refusal.hpp"
#include "tournament/tournament.hpp"

namespace parlour::tournament {

constexpr std::size_t longest_roster = 256 << 10;

/// Names, with ratings if a column is headed so, from pasted cells or a CSV file.
[[nodiscard]] Checked<std::vector<Player>> read_roster(std::string_view bytes);

[[nodiscard]] std::string standings_csv(const Tournament& tournament);

}  // namespace parlour::tournament

// The ways that a game ends by the table's word, and a result as the log holds it.
#pragma once

#include "table/state.hpp"

namespace parlour {

/// With no winner: by its length, if it has come to a limit, and otherwise by the host.
[[nodiscard]] Result broken_off(const TableState& state);

/// As the file that a game was imported from gives it. Such a file seldom says why.
[[nodiscard]] Result as_recorded(std::vector<int> winners);

[[nodiscard]] Json write_result(const Result& result, const Game& game);

/// Whether a written result is a win or a draw. A game that was broken off is neither.
[[nodiscard]] bool is_decided(const Json& result);

}  // namespace parlour

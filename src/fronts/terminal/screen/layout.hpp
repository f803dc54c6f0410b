#pragma once

#include "fronts/terminal/screen/frame.hpp"

namespace parlour::terminal {

constexpr int least_columns = 72;
constexpr int least_rows = 20;

/// The whole screen above the line that is being typed: a title, the board, the players and the
/// story beside it, and answers and the prompt below.
[[nodiscard]] TextGrid lay_out(const Frame& frame, const Look& look, int columns, int rows);

/// Only the board and the players, for output that scrolls.
[[nodiscard]] TextGrid board_with_players(const Frame& frame, const Look& look, int columns);

/// Whether `lay_out` would show the latest answers whole. It would break the lines of a file.
[[nodiscard]] bool has_room_for_answers(const Frame& frame, const Look& look, int columns,
                                        int rows);

}  // namespace parlour::terminal

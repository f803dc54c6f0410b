#pragma once

#include "console/command.hpp"

namespace parlour::chess {

/// `parlour chess`, with its subcommands.
[[nodiscard]] Command chess_command();

[[nodiscard]] Command perft_command();
[[nodiscard]] Command pgn_command();

}  // namespace parlour::chess

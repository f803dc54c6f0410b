#pragma once

#include "games/common/commands/command.hpp"

namespace parlour::chess {

/// `parlour chess`, with its subcommands.
[[nodiscard]] Command chess_command();

/// `parlour uci`, which is also all of `parlour-uci`.
[[nodiscard]] Command uci_command();

/// Has the tables of endings kept in the user's cache folder, and made at a low priority.
void keep_endgame_tables();

[[nodiscard]] Command explain_command();
[[nodiscard]] Command insights_command();
[[nodiscard]] Command perft_command();
[[nodiscard]] Command pgn_command();

}  // namespace parlour::chess

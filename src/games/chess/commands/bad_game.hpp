#pragma once

#include "games/chess/adapter/pgn_faults.hpp"
#include "games/common/commands/command.hpp"

namespace parlour::chess {

/// Says why one game of a file is passed over. `error` is as `error_in` gives it.
Exit report_bad_game(std::uint64_t number, Json error, bool json);

/// On standard error.
void report_warnings(const pgn::Entry& entry);

}  // namespace parlour::chess

// PGN for the analysis board. docs/pgn.md has the requests and replies.
#pragma once

#include <stop_token>

#include "games/common/refusal.hpp"

namespace parlour::chess {

[[nodiscard]] Checked<Json> list_pgn_games(const Json& request, const std::stop_token& stop);
[[nodiscard]] Checked<Json> read_pgn_game(const Json& request, const std::stop_token& stop);
[[nodiscard]] Checked<Json> write_pgn_game(const Json& request, const std::stop_token& stop);

}  // namespace parlour::chess

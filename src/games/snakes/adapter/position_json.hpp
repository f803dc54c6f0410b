// Positions as JSON: `{"squares": [0, 97], "turn": 1, "retired": []}`.
#pragma once

#include "games/common/refusal.hpp"
#include "games/snakes/rules/position.hpp"

namespace parlour::snakes {

/// Any position on this board, the last of a game included. `players` serves if `squares` is left
/// out.
[[nodiscard]] Checked<Position> read_position(const Json& json, const Rules& rules,
                                              int players = least_players);

/// Refuses a position in which somebody could be stuck for ever.
[[nodiscard]] Checked<Position> without_dead_ends(const Rules& rules, const Position& position);

[[nodiscard]] JsonText write_position(const Position& position);

/// Throws if the position is damaged.
[[nodiscard]] Position read_stored_position(const JsonText& text, const Rules& rules, int players);

}  // namespace parlour::snakes

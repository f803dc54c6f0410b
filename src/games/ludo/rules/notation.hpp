// Moves as text: `base+6`, `12+4`, `-2+4` and `12+4 pair`.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "games/ludo/rules/moves.hpp"

namespace parlour::ludo {

[[nodiscard]] std::string write_move(Move move);

/// Takes any letter case and spaces between the parts. The move need not be legal.
[[nodiscard]] std::optional<Move> read_move(std::string_view text);

}  // namespace parlour::ludo

// Draws by giving away one's last pieces, which a short search prunes as bad captures.
#pragma once

#include <vector>

#include "games/chess/rules/position.hpp"

namespace parlour::chess::coach {

/// One or two checks by the side to move that leave it stalemated however they are answered, with
/// the answers. Empty if there are none.
[[nodiscard]] std::vector<Move> forced_stalemate(const Position& position);

}  // namespace parlour::chess::coach

#pragma once

#include "games/chess/rules/board.hpp"

namespace parlour::chess::dead {

/// A quick guess that the pawns do not lock the position, so that a proof is not worth seeking
/// unless the play is forced. A wrong guess costs time or a proof, and never soundness.
[[nodiscard]] bool looks_open(const Board& board);

}  // namespace parlour::chess::dead

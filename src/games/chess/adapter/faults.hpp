// The core's typed faults as refusals, with the words to say them.
#pragma once

#include "games/chess/notation/fen.hpp"
#include "games/common/refusal.hpp"

namespace parlour::chess {

[[nodiscard]] Refusal refusal_for_fen(const FenFault& fault);

/// For a text in which `read_move` finds no move.
[[nodiscard]] Refusal refusal_for_move(const Position& position, std::string_view text);

/// A move as a player typed it, which may be all in capitals.
[[nodiscard]] Checked<Move> read_typed_move(const Position& position, std::string_view text);

/// A `chess.illegal.*` refusal that concerns the piece on one square, which may be empty.
[[nodiscard]] tl::unexpected<Refusal> refuse_piece(std::string_view cause, const Position& position,
                                                   Square square);

}  // namespace parlour::chess

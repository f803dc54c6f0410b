// The ways in which the board itself ends a game.
#pragma once

#include "games/chess/rules/draws.hpp"

namespace parlour::chess {

enum class End : std::uint8_t {
  checkmate,
  stalemate,
  insufficient_material,
  dead_position,
  repetition,
  fifty_moves,
};

/// The first that holds, in that order. `earlier` is as for `draws_reached`.
[[nodiscard]] std::optional<End> end_of(const Position& position, std::span<const Hash> earlier,
                                        DrawLimits limits);

}  // namespace parlour::chess

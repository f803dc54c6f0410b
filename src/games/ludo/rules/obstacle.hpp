// Why a move may not be made.
#pragma once

#include <optional>

#include "games/ludo/rules/moves.hpp"

namespace parlour::ludo {

struct Obstacle {
  /// From the most telling, for a player who wonders why a roll was lost.
  enum class Kind {
    block,
    block_on_start,
    own_piece_in_column,
    kept_out,
    too_high,
    bounces_too_far,
    cannot_enter,
    total_cannot_enter,
    no_blocks_in_these_rules,
    not_a_block,
    pair_by_total,
    pair_by_odd_die,
    not_rolled,
    already_finished,
    no_piece,
  };

  Kind kind;
  std::optional<Progress> at;   ///< The square in the way, as the mover counts it.
  std::optional<Colour> owner;  ///< Of a block.
};

/// Nothing if the move is legal. `move.from` is a place on the board; its roll may be any number.
[[nodiscard]] std::optional<Obstacle> obstacle_to(const Rulebook& rules, const Board& board,
                                                  Colour mover, Dice dice, Move move);

}  // namespace parlour::ludo

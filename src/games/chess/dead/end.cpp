#include "games/chess/dead/end.hpp"

#include "games/chess/dead/dead.hpp"
#include "games/chess/rules/material.hpp"
#include "games/chess/rules/moves.hpp"

namespace parlour::chess {

std::optional<End> end_of(const Position& position, std::span<const Hash> earlier,
                          DrawLimits limits) {
  if (legal_moves(position).empty()) return position.in_check() ? End::checkmate : End::stalemate;
  if (is_insufficient_material(position.board())) return End::insufficient_material;
  if (is_dead(position)) return End::dead_position;
  const Draws draws = draws_reached(position, earlier, limits);
  if (draws.repetition) return End::repetition;
  if (draws.fifty_moves) return End::fifty_moves;
  return std::nullopt;
}

}  // namespace parlour::chess

#include "chess/engine/player.hpp"

#include <algorithm>

#include "chess/rules/material.hpp"
#include "chess/rules/moves.hpp"

namespace parlour::chess {
namespace {

constexpr std::array<std::uint64_t, computer_levels> level_nodes{50, 300, 3000, 30000, 300000};
constexpr Score clearly_worse = -80;
constexpr Score about_level = 25;
constexpr int late_move = 30;

}  // namespace

Decision decide(const SearchRequest& request, int level) {
  std::vector<Move> candidates;
  for (const Move move : legal_moves(request.position)) {
    if (holds(request.movers, move.from())) candidates.push_back(move);
  }
  const SearchLimits limits{.nodes = level_nodes.at(level - 1), .move_time = request.limit};
  const EngineLine line =
      Engine({.hash_megabytes = 1, .simple_evaluation = true})
          .search({request.position, request.earlier, limits, candidates, 1, request.stop})
          .lines[0];
  return {line.moves[0], line.score < 0};
}

bool would_accept_draw(const Position& position, std::span<const Hash> earlier, Colour colour) {
  if (!has_mating_material(position.board(), colour)) return true;
  const Score for_mover = Engine({.hash_megabytes = 1, .simple_evaluation = true})
                              .search({position, earlier, {.nodes = 8000}})
                              .lines[0]
                              .score;
  const Score score = colour == position.turn() ? for_mover : -for_mover;
  // A level game is played on while there is still play in it.
  const bool played_out =
      position.move_number() >= late_move || position.board().pieces(Piece::pawn) == 0;
  return score <= (played_out ? about_level : clearly_worse);
}

}  // namespace parlour::chess

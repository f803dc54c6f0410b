#include "chess/engine/player.hpp"

#include <algorithm>

#include "chess/rules/material.hpp"

namespace parlour::chess {
namespace {

constexpr std::array<Effort, computer_levels> level_efforts{{
    {.nodes = 500, .depth = 1, .whim = 280, .sees_recaptures = false},
    {.nodes = 2'000, .depth = 2, .whim = 200},
    {.nodes = 10'000, .depth = 4, .whim = 70},
    {.nodes = 100'000, .whim = 14},
    {.nodes = 1'500'000, .whim = 8},
}};

constexpr Effort draw_offer_effort{.nodes = 8'000};
constexpr Score clearly_worse = -80;
constexpr Score about_level = 25;
constexpr int late_move = 30;

}  // namespace

Decision decide(const SearchRequest& request, int level) {
  const Board& board = request.position.board();
  Effort effort = level_efforts[std::clamp(level, 1, computer_levels) - 1];
  // The steps that corner a bare king are small ones, which a whim would drown.
  if (!several(board.pieces(opponent(board.turn)))) effort.whim /= 16;
  const Found found = search(request, effort);
  return {found.move, found.score < 0 || (found.score == 0 && evaluate(board) < 0)};
}

bool would_accept_draw(const Position& position, std::span<const Hash> earlier, Colour colour) {
  if (!has_mating_material(position.board(), colour)) return true;
  const Score for_mover = search({position, earlier}, draw_offer_effort).score;
  const Score score = colour == position.turn() ? for_mover : -for_mover;
  // A level game is played on while there is still play in it.
  const bool played_out =
      position.move_number() >= late_move || position.board().pieces(Piece::pawn) == 0;
  return score <= (played_out ? about_level : clearly_worse);
}

}  // namespace parlour::chess

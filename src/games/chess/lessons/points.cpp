#include "games/chess/lessons/points.hpp"

#include <algorithm>

#include "games/chess/rules/moves.hpp"

namespace parlour::chess {
namespace {

constexpr int free_plies = 2;
constexpr int capture_plies = 8;

/// Large for a big prize taken by a small piece, and 0 for a quiet move.
int appeal(const Position& position, Move move) {
  const auto victim = position.victim(move);
  const int prize = (victim ? points_of(*victim) : 0) + (move.promotion() == Piece::queen ? 8 : 0);
  return prize == 0 ? 0 : prize * 10 - points_of(move.piece());
}

/// `plies` are left in which any move may be made. Below 0 it counts the captures after them.
Reckoning reckon(const Position& position, int plies, int least, int most) {
  MoveList moves = legal_moves(position);
  if (moves.empty() && position.in_check()) return {-points_for_mate};
  if (moves.empty() || plies == -capture_plies) return {points_ahead(position)};
  const bool may_rest = plies <= 0 && !position.in_check();
  Reckoning best{may_rest ? points_ahead(position) : -points_for_mate - 1};
  std::ranges::sort(moves, std::greater(), [&](Move move) {
    return std::tuple(appeal(position, move), move.from(), move.to(), move.kind());
  });
  for (const Move move : moves) {
    if (best.points >= most || (may_rest && appeal(position, move) == 0)) break;
    const int floor = std::max(least, best.points);
    const int points = -reckon(position.after(move), plies - 1, -most, -floor).points;
    if (points > best.points) best = {points, move};
  }
  return best;
}

}  // namespace

int points_ahead(const Position& position) {
  const Board& board = position.board();
  int points = 0;
  for (const Square square : SquaresOf(board.occupied())) {
    points += points_of(board.piece_on(square)) * (board.colour_on(square) == board.turn ? 1 : -1);
  }
  return points;
}

Reckoning reckon_points(const Position& position) {
  return reckon(position, free_plies, -points_for_mate, points_for_mate);
}

}  // namespace parlour::chess

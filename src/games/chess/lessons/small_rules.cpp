#include "games/chess/lessons/small_rules.hpp"

#include <algorithm>
#include <tuple>

#include "base/random.hpp"
#include "games/chess/lessons/points.hpp"

namespace parlour::chess {
namespace {

constexpr int race_won = 100'000;

Bitboard pawn_targets(const Board& board, Square from) {
  const Bitboard empty = ~board.occupied();
  Bitboard steps = shifted(bit(from), forward(board.turn)) & empty;
  if (rank_for(board.turn, rank_of(from)) == 1)
    steps |= shifted(steps, forward(board.turn)) & empty;
  return steps | (pawn_attacks(board.turn, bit(from)) & board.pieces(opponent(board.turn)));
}

/// For the side to move. A pawn is worth more the further it has come.
int race_standing(const Board& board) {
  constexpr int point = 100;
  int standing = 0;
  for (const Square square : SquaresOf(board.occupied())) {
    const Piece piece = board.piece_on(square);
    const Colour colour = board.colour_on(square);
    const int rank = piece == Piece::pawn ? rank_for(colour, rank_of(square)) : 0;
    standing += (point * points_of(piece) + rank * rank * rank) * (colour == board.turn ? 1 : -1);
  }
  return standing;
}

Reckoning search_race(const Board& board, int plies, int least, int most) {
  std::vector<Move> moves = small_moves(board);
  if (moves.empty()) return {-race_won - plies};
  const auto crossing = std::ranges::find_if(moves, [](Move move) { return !!move.promotion(); });
  if (crossing != moves.end()) return {race_won + plies, *crossing};
  if (plies == 0) return {race_standing(board)};
  std::ranges::sort(moves, {}, [&](Move move) {
    return std::tuple(!holds(board.occupied(), move.to()), move.from(), move.to());
  });
  Reckoning best{-2 * race_won};
  for (const Move move : moves) {
    const int floor = std::max(least, best.points);
    const int points = -search_race(board_after(board, move), plies - 1, -most, -floor).points;
    if (points > best.points) best = {points, move};
    if (best.points >= most) break;
  }
  return best;
}

Reckoning look_ahead(const Board& board, int plies) {
  return search_race(board, plies, -2 * race_won, 2 * race_won);
}

}  // namespace

std::vector<Move> small_moves(const Board& board) {
  std::vector<Move> moves;
  const Bitboard own = board.pieces(board.turn);
  for (const Square from : SquaresOf(own)) {
    const Piece piece = board.piece_on(from);
    const Bitboard targets = piece == Piece::pawn
                                 ? pawn_targets(board, from)
                                 : attacks(board.turn, piece, from, board.occupied()) & ~own;
    for (const Square to : SquaresOf(targets)) {
      const bool crosses = piece == Piece::pawn && holds(back_rank(opponent(board.turn)), to);
      moves.push_back(crosses ? Move::promoting(from, to, Piece::queen) : Move(piece, from, to));
    }
  }
  return moves;
}

Board board_after(Board board, Move move) {
  board.play(board.turn, move);
  return board;
}

Move best_small_move(const Board& board) {
  constexpr int plies = 4;
  return look_ahead(board, plies).move;
}

Move gentle_small_move(const Board& board, std::uint64_t seed) {
  Random random(seed ^ board.occupied());
  const Reckoning plain = look_ahead(board, 1);
  if (plain.points >= race_won || random.below(3) == 0) return plain.move;
  const std::vector<Move> moves = small_moves(board);
  return moves[random.below(static_cast<int>(moves.size()))];
}

}  // namespace parlour::chess

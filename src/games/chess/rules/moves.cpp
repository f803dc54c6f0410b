#include "games/chess/rules/moves.hpp"

#include <algorithm>

#include "games/chess/rules/builds.hpp"

namespace parlour::chess {
namespace {

std::uint64_t count_paths(const Board& board, int depth, const Generator& generator) {
  MoveList moves;
  generator.list(board, moves);
  if (depth == 1) return moves.size();
  if (depth == 2) return generator.count_replies(board, moves);
  std::uint64_t paths = 0;
  for (const Move move : moves) {
    Board next = board;
    next.play(board.turn, move);
    paths += count_paths(next, depth - 1, generator);
  }
  return paths;
}

}  // namespace

std::span<const Generator> generators() {
  static const auto usable = [] {
    FixedList<Generator, 3> found;
    found.push_back(portable::generator());
#if defined(__x86_64__)
    for (const auto offer : {bmi2::generator, avx512::generator}) {
      const auto build = offer();
      if (!build) break;
      found.push_back(*build);
    }
#endif
    return found;
  }();
  return {usable.begin(), usable.end()};
}

MoveList legal_moves(const Position& position) {
  MoveList moves;
  fastest_generator().list(position.board(), moves);
  return moves;
}

bool is_legal(const Position& position, Move move) {
  const MoveList moves = legal_moves(position);
  return std::ranges::find(moves, move) != moves.end();
}

bool is_checkmate(const Position& position) {
  return position.in_check() && legal_moves(position).empty();
}

std::uint64_t perft(const Position& position, int depth, const Generator& generator) {
  return depth <= 0 ? 1 : count_paths(position.board(), depth, generator);
}

}  // namespace parlour::chess

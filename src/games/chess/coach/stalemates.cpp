#include "games/chess/coach/stalemates.hpp"

#include "games/chess/rules/moves.hpp"

namespace parlour::chess::coach {
namespace {

constexpr int most_sacrifices = 2;

std::vector<Move> stalemate_within(const Position& position, int checks);

/// The longest line that follows a check, or empty if some answer gets away.
std::vector<Move> stalemate_after(const Position& checked, int checks_left) {
  std::vector<Move> longest;
  for (const Move answer : legal_moves(checked)) {
    const Position next = checked.after(answer);
    std::vector<Move> line;
    if (next.in_check() || !legal_moves(next).empty()) {
      line = stalemate_within(next, checks_left);
      if (line.empty()) return {};
    }
    line.insert(line.begin(), answer);
    if (line.size() > longest.size()) longest = line;
  }
  return longest;
}

std::vector<Move> stalemate_within(const Position& position, int checks) {
  if (checks == 0) return {};
  for (const Move move : legal_moves(position)) {
    const Position checked = position.after(move);
    if (!checked.in_check()) continue;
    if (auto line = stalemate_after(checked, checks - 1); !line.empty()) {
      line.insert(line.begin(), move);
      return line;
    }
  }
  return {};
}

}  // namespace

std::vector<Move> forced_stalemate(const Position& position) {
  const Board& board = position.board();
  if (count(board.pieces(board.turn) & ~board.pieces(Piece::pawn)) > most_sacrifices + 1) return {};
  for (int checks = 1; checks <= most_sacrifices; ++checks) {
    if (auto line = stalemate_within(position, checks); !line.empty()) return line;
  }
  return {};
}

}  // namespace parlour::chess::coach

#include "chess/engine/move_order.hpp"

#include <algorithm>

#include "chess/engine/evaluation.hpp"

namespace parlour::chess {
namespace {

constexpr int most_history = 1 << 20;
constexpr int killer_promise = 2 * most_history;
constexpr int capture_promise = 3 * most_history;
constexpr int remembered_promise = 4 * most_history;

}  // namespace

int MoveOrder::promise(const Position& position, Move move, Move remembered, int ply) const {
  if (move == remembered) return remembered_promise;
  const Score gain = worth(position.victim(move).value_or(Piece::king)) +
                     (move.promotion() == Piece::queen ? worth(Piece::queen) : 0);
  if (gain > 0) return capture_promise + 16 * gain - worth(move.piece());
  if (move == killers_[ply]) return killer_promise;
  return history_[index_of(position.turn())][index_of(move.piece())][index_of(move.to())];
}

void MoveOrder::note_refutation(const Position& position, Move move, int depth, int ply) {
  if (position.is_capture(move)) return;
  killers_[ply] = move;
  int& history = history_[index_of(position.turn())][index_of(move.piece())][index_of(move.to())];
  history = std::min(history + depth * depth, most_history);
}

MovePicker::MovePicker(MoveList& moves, const Position& position, const MoveOrder& order,
                       Move remembered, int ply)
    : moves_(moves) {
  for (const Move move : moves) promises_.push_back(order.promise(position, move, remembered, ply));
}

Move MovePicker::next() {
  if (taken_ == moves_.size()) return Move::null();
  int* best = std::max_element(promises_.begin() + taken_, promises_.end());
  std::swap(moves_[taken_], moves_[best - promises_.begin()]);
  std::swap(promises_[taken_], *best);
  return moves_[taken_++];
}

bool is_losing_capture(const Position& position, Move move) {
  constexpr Score about_even = 50;
  const auto victim = position.victim(move);
  if (!victim || worth(move.piece()) <= worth(*victim) + about_even) return false;
  const Board& board = position.board();
  return board.attackers(opponent(board.turn), move.to(), board.occupied() ^ bit(move.from())) != 0;
}

}  // namespace parlour::chess

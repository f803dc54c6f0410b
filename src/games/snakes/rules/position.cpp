#include "games/snakes/rules/position.hpp"

namespace parlour::snakes {

Seats playing_order(const Position& position) {
  Seats order;
  for (int later = 0; later < position.players; ++later) {
    const int seat = (position.turn + later) % position.players;
    if (!position.retired[seat]) order.push_back(seat);
  }
  return order;
}

FixedList<int, most_players> squares_in_playing_order(const Position& position) {
  FixedList<int, most_players> squares;
  for (const int seat : playing_order(position)) squares.push_back(position.squares[seat]);
  return squares;
}

std::optional<int> winner(const Rules& rules, const Position& position) {
  const Seats playing = playing_order(position);
  for (const int seat : playing) {
    if (playing.size() == 1 || position.squares[seat] == rules.board.size()) return seat;
  }
  return std::nullopt;
}

Move play_roll(const Rules& rules, Position& position, int die) {
  int& square = position.squares[position.turn];
  const Move move = move_by(rules, square, die);
  square = move.to;
  if (!move.rolls_again && square != rules.board.size()) position.turn = playing_order(position)[1];
  return move;
}

void retire(Position& position, int seat) {
  position.retired.set(seat);
  position.turn = playing_order(position)[0];
}

}  // namespace parlour::snakes

// Where everyone stands, and who rolls next.
#pragma once

#include "games/snakes/rules/rules.hpp"

namespace parlour::snakes {

constexpr int least_players = 2;
constexpr int most_players = 8;

using Seats = FixedList<int, most_players>;

struct Position {
  int players = least_players;
  std::array<int, most_players> squares{};
  std::bitset<most_players> retired;
  int turn = 0;

  friend bool operator==(const Position&, const Position&) = default;
};

/// The seats that have not retired, in the order in which they will roll.
[[nodiscard]] Seats playing_order(const Position& position);
[[nodiscard]] FixedList<int, most_players> squares_in_playing_order(const Position& position);

/// The player on the last square, or the only one who has not retired.
[[nodiscard]] std::optional<int> winner(const Rules& rules, const Position& position);

/// Plays one roll for the player whose turn it is, in a game that has no winner yet.
Move play_roll(const Rules& rules, Position& position, int die);

/// The others play on.
void retire(Position& position, int seat);

}  // namespace parlour::snakes

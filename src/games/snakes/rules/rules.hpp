// The rules in force, and what one roll does to one player. Play, the odds and the board maker all
// go through `move_by`.
#pragma once

#include <bitset>
#include <optional>

#include "games/snakes/rules/board.hpp"

namespace parlour::snakes {

constexpr int die_faces = 6;

/// What becomes of a roll that would pass the last square.
enum class Finish { exact, bounce, overshoot };

struct Rules {
  Board board = Board::classic();
  Finish finish = Finish::exact;
  bool six_rolls_again = false;

  friend bool operator==(const Rules&, const Rules&) = default;
};

struct Move {
  enum class Walk { forward, bounced, lost };

  Walk walk;
  int from;
  int landed;  ///< Where the counting ended.
  int to;      ///< Where the player comes to rest, after any snake or ladder.
  bool rolls_again;
};

[[nodiscard]] inline Move move_by(const Rules& rules, int from, int die) {
  const int last = rules.board.size();
  const int excess = from + die - last;
  const bool earns_a_roll = rules.six_rolls_again && die == die_faces;
  const auto ending_on = [&](int landed, Move::Walk walk) {
    const int to = rules.board.leads_to(landed);
    return Move{walk, from, landed, to, earns_a_roll && to != last};
  };
  if (excess <= 0) return ending_on(from + die, Move::Walk::forward);
  switch (rules.finish) {
    case Finish::bounce: return ending_on(last - excess, Move::Walk::bounced);
    case Finish::overshoot: return ending_on(last, Move::Walk::forward);
    case Finish::exact: break;
  }
  return {Move::Walk::lost, from, from, from, earns_a_roll};
}

using Squares = std::bitset<most_squares + 1>;

/// The squares on which a player who is on `start` may ever rest, with `start` itself.
[[nodiscard]] Squares reachable_from(const Rules& rules, int start);

/// A square that can be reached from `start` and from which the finish cannot. Of several it is
/// the highest, which lies just before whatever bars the way.
[[nodiscard]] std::optional<int> dead_end(const Rules& rules, int start = 0);

}  // namespace parlour::snakes

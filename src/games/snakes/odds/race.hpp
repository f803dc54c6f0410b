// A whole game's odds. Players never hinder each other, so a game is a race between copies of one
// chain.
#pragma once

#include <span>
#include <vector>

#include "games/snakes/rules/position.hpp"

namespace parlour::snakes {

/// What a roll is taken to last at a table: the die, the hops, and passing the turn on.
constexpr double seconds_per_roll = 8;

/// Counts of rounds are doubles, since a board can be made whose games outlast any integer.
struct Race {
  struct Point {
    double rounds;
    double going_on;  ///< The chance that nobody has finished by then.
  };

  std::vector<double> win_chance;  ///< In playing order.
  /// No chance is further than this from the truth, rounding aside.
  double uncertainty = 0;
  double expected_rounds = 0;
  double expected_turns = 0;  ///< Of all the players together.
  std::vector<Point> curve;

  [[nodiscard]] double chance_of_lasting_past(double rounds) const;
  /// The fewest rounds within which this share of games is over.
  [[nodiscard]] double rounds_for(double share) const;
};

/// `starts` has each player's square, in playing order; none is the finish or leads to a dead end.
/// The race is followed until the chance that it is still going on is below `tolerance`.
[[nodiscard]] Race race_from(const Rules& rules, std::span<const int> starts,
                             double tolerance = 1e-15);
[[nodiscard]] Race race_of(const Rules& rules, int players, double tolerance = 1e-15);

struct Chances {
  std::vector<double> by_seat;
  double uncertainty = 0;  ///< As in `Race`.
};

/// The game may be over, and players may have retired.
[[nodiscard]] Chances chances_at(const Rules& rules, const Position& position);

/// Who wins from any position of one game, without working through the board again for each.
class RaceTable {
 public:
  /// For positions that follow from `starts`. None, if games can be too long to tabulate.
  [[nodiscard]] static std::optional<RaceTable> from(const Rules& rules,
                                                     std::span<const int> starts);

  /// Two or more squares in playing order, none the finish. Good to a part in 10^12.
  [[nodiscard]] std::vector<double> win_chance(std::span<const int> squares) const;

 private:
  /// By square and round, the chance that a player who has yet to finish does not in that round.
  std::vector<std::vector<double>> lasts_;
};

[[nodiscard]] double expected_minutes(const Rules& rules, const Race& race);

}  // namespace parlour::snakes

// Seeded games between Ludo's computer players, and the averages of their reviews.
#pragma once

#include <cmath>

#include "games/common/played.hpp"
#include "games/ludo/adapter/ludo_game.hpp"
#include "games/ludo/adapter/position_json.hpp"
#include "games/ludo/adapter/rules_json.hpp"
#include "games/ludo/players/players.hpp"
#include "games/ludo/rules/notation.hpp"

namespace parlour::ludo {

/// The seats take it in turns to start, by `seed`.
inline PlayedGame computer_game(const Rules& rules, std::span<const Player> players,
                                std::uint64_t seed) {
  static const GameKind kind = game_kind();
  const int seats = static_cast<int>(players.size());
  const int starter = static_cast<int>(seed % seats);
  PlayedGame played{.kind = &kind};
  played.setup.rules = write_rules(rules);
  played.setup.seats = seats;
  played.setup.starter = starter;
  const Start start{.players = usual_colours(seats, rules.arms),
                    .turn = usual_colour(starter, seats, rules.arms)};
  Match match(Rulebook(rules), position_at(Rulebook(rules), start));
  for (Chance chance(seed); !match.is_over();) {
    if (match.moves().empty()) {
      const Dice dice{chance.die(), rules.dice == 2 ? chance.die() : 0};
      played.actions.push_back("roll " + std::to_string(dice.first) +
                               (dice.both() ? " " + std::to_string(dice.second) : ""));
      match.roll(dice);
    } else {
      std::size_t seat = 0;
      for (const Colour colour : start.players) seat += colour < match.roller() ? 1 : 0;
      const Move move = choose_move(players[seat], match, chance);
      played.actions.push_back(write_move(move));
      match.play(move);
    }
  }
  return played;
}

class Mean {
 public:
  void add(double value) {
    ++count_;
    sum_ += value;
    squares_ += value * value;
  }
  [[nodiscard]] double value() const { return sum_ / count_; }
  [[nodiscard]] double standard_error() const {
    return std::sqrt(std::max(squares_ / count_ - value() * value(), 0.0) / (count_ - 1));
  }

 private:
  double count_ = 0;
  double sum_ = 0;
  double squares_ = 0;
};

}  // namespace parlour::ludo

// Many games between computer players, with no allocation while they are played.
#pragma once

#include <cstdint>
#include <functional>

#include "games/ludo/players/players.hpp"

namespace parlour::ludo {

/// The players take the usual colours, and take it in turns to start.
struct Simulation {
  Rules rules;
  FixedList<Player, most_arms> players{};
  std::uint64_t seed = 0;
  std::int64_t budget = usual_budget;  ///< Level 4's. No clock limits it here.
};

/// The rolls to come. It is not a `Chance`, so no player can be handed it, and it cannot be copied
/// to see what it holds.
class DiceCup {
 public:
  explicit constexpr DiceCup(std::uint64_t seed) : chance_(seed) {}
  DiceCup(const DiceCup&) = delete;
  DiceCup& operator=(const DiceCup&) = delete;

  constexpr Dice roll(const Rules& rules) {
    return {chance_.die(), rules.dice == 2 ? chance_.die() : 0};
  }

 private:
  Chance chance_;
};

struct Tally {
  std::uint64_t games = 0;
  std::uint64_t rolls = 0;
  std::array<std::uint64_t, most_arms> wins{};  ///< By seat. Partners both win.

  Tally& operator+=(const Tally& other);
  friend bool operator==(const Tally&, const Tally&) = default;
};

/// Plays the games numbered from `first`. A game's number and the seed alone decide how it goes.
[[nodiscard]] Tally play_games(const Simulation& simulation, std::uint64_t first,
                               std::uint64_t count);

/// The same tally at any number of threads. `on_progress` is given the number of games begun, on
/// the calling thread only.
[[nodiscard]] Tally simulate(const Simulation& simulation, std::uint64_t games, int threads,
                             const std::function<void(std::uint64_t)>& on_progress = {});

struct Interval {
  double low;
  double high;
};

/// Wilson's 95% interval for a share of wins, which stays honest near 0 and 1.
[[nodiscard]] Interval interval_of(std::uint64_t wins, std::uint64_t games);

}  // namespace parlour::ludo

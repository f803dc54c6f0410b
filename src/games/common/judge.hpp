// A dice game's chances of winning, for the referee and for reviews of luck and skill.
#pragma once

#include <string>
#include <vector>

#include "games/common/game.hpp"

namespace parlour {

struct Contestant {
  std::string colour;  ///< As the screens draw it: `red`, `green` and so on.
  int team = 0;        ///< The first seat of those who win together.
};

struct RatedAction {
  std::string action;
  double chance = 0;  ///< The mover's, of winning after it.
};

/// How a position stands. Chances are by seat, and partners each have their team's whole chance.
struct Prospects {
  /// While a move is awaited, they are the chances after the best.
  std::vector<double> chances;
  /// While a roll is awaited, the mean of the chances after every roll that could come.
  std::vector<double> average_roll;
  std::vector<RatedAction> moves;
  bool decided = false;  ///< The winner is known, though others may play on for places.
};

/// One moment that is worth telling. Among its words' parameters, a list is always of seats.
struct Episode {
  std::string kind;
  std::size_t index = 0;  ///< Among the actions.
  int seat = 0;
  Words about;
};

/// How a game with no choices went.
struct Story {
  std::optional<Words> summary;   ///< If a roll won it.
  std::vector<Episode> episodes;  ///< In the order of play.
};

class Judge {
 public:
  Judge() = default;
  Judge(const Judge&) = delete;
  Judge& operator=(const Judge&) = delete;
  virtual ~Judge() = default;

  [[nodiscard]] virtual std::vector<Contestant> contestants() const = 0;
  /// Whether its chances are the true ones, rather than estimates.
  [[nodiscard]] virtual bool is_exact() const = 0;
  /// `position` is a `Game::position()` of the game that it was made for.
  [[nodiscard]] virtual Prospects prospects(const Json& position) const = 0;
  /// For a game that is told as a story, and not as luck and skill.
  [[nodiscard]] virtual std::optional<Story> story_of(const Json& /*start*/,
                                                      std::span<const Step> /*steps*/) const {
    return std::nullopt;
  }
};

}  // namespace parlour

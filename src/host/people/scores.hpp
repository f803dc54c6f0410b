// A household's ratings, tallies and head-to-head scores. They are derived from its games alone.
#pragma once

#include "host/archive/scoreboard.hpp"
#include "host/archive/shared_game.hpp"
#include "host/people/glicko.hpp"

namespace parlour {

/// A game, with whom each seat counts for.
struct PlacedGame : SharedGame {
  std::vector<std::string> people;  ///< Empty for anyone who is not of the household.
};

struct RatingHistory {
  Rating now;
  std::vector<std::pair<Moment, int>> after_each_game;
};

struct HeadToHead {
  std::string person;  ///< Empty for a visitor.
  std::string name;
  Tally tally;
};

struct PersonScores {
  PlayerScore tallies;
  std::map<std::string, RatingHistory> ratings;  ///< By game.
  std::map<std::string, HeadToHead> opponents;
};

class Scores {
 public:
  explicit Scores(GameKinds kinds) : kinds_(kinds) {}

  /// Takes decided games, in the order that they ended.
  void add(const PlacedGame& game);
  [[nodiscard]] const PersonScores& of(const std::string& person) const;

 private:
  void count(const PlacedGame& game, int seat, bool against_people);
  void rate(const PlacedGame& game, const GameKind& kind, std::span<const int> seats);

  GameKinds kinds_;
  std::map<std::string, PersonScores> people_;
};

/// By game. With `points`, each has its history, thinned to so many.
[[nodiscard]] Json write_ratings(const PersonScores& scores, std::size_t points);

}  // namespace parlour

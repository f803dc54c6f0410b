// A network put to one set of rules: the race for the next place, and the best way to play a roll.
#pragma once

#include "games/ludo/players/evaluator.hpp"
#include "games/ludo/players/net/scoring.hpp"

namespace parlour::ludo::net {

/// The sides that are still playing share the chances, in proportion to two to the power of their
/// scores. Partners' scores are added.
[[nodiscard]] Chances chances_from(const Rulebook& rules, const Scores& scores, Colours playing);

/// Where a roll leads if it is played as well as the network knows how.
struct Outcome {
  Position position;  ///< It awaits a roll, unless the race is over.
  Chances chances;
};

/// The race is for the win, or once that is decided, for the next place. Every position that a
/// judge is given must follow from its match by play alone.
class Judge {
 public:
  /// For the race that `match` is in now.
  explicit Judge(const Match& match) : Judge(match, built_in(family_of(match.rules()))) {}
  Judge(const Match& match, const Network& network);

  [[nodiscard]] bool race_is_over(const Position& position) const {
    return position.is_over() || (!rules_.teams && position.done.size() > places_taken_);
  }

  /// `position` awaits a roll, unless the race is over.
  [[nodiscard]] Chances chances_at(const Position& position);

  /// After the best use of any dice that are still to be played.
  [[nodiscard]] Outcome best_outcome(const Match& match);
  [[nodiscard]] Outcome outcome_of(const Match& match, Move move);

  /// The work done so far.
  [[nodiscard]] std::int64_t positions_judged() const { return positions_judged_; }

 private:
  /// Lost rolls, and two dice played in either order, lead to one position again and again.
  struct Remembered {
    std::uint64_t hash;
    TurnSoFar turn;
    Board board;
    Chances chances;
  };
  static constexpr int memory_bits = 6;

  [[nodiscard]] Chances estimate(const Position& position);
  void keep_best(const Match& match, Colour mover, Outcome& best);

  Rulebook rules_;
  RuleFacts rule_facts_;
  const Network* network_;
  Scorer scorer_;
  std::size_t places_taken_;
  std::int64_t positions_judged_ = 0;
  std::array<std::optional<Remembered>, 1 << memory_bits> memory_;
};

}  // namespace parlour::ludo::net

// Positions for the computer players to think about.
#pragma once

#include <gtest/gtest.h>

#include <map>
#include <utility>

#include "games/ludo/players/simulation.hpp"
#include "ludo/trials/trials.hpp"

namespace parlour::ludo {

using PiecesByColour = std::map<Colour, std::array<Progress, pieces_each>>;

/// Red is to roll.
inline Match match_of(const PiecesByColour& pieces, const Rules& rules = {}) {
  Start start;
  for (const auto& [colour, places] : pieces) {
    start.players.add(colour);
    start.board[colour] = Pieces(places);
  }
  return {Rulebook(rules), position_at(Rulebook(rules), start)};
}

inline Match rolled(Match match, Dice dice) {
  match.roll(dice);
  return match;
}

inline Match played(Match match, Move move) {
  match.play(move);
  return match;
}

inline Rules random_rules(Random& random) {
  // Few of all the combinations have a compact form, but those are played most.
  const int among = random.below(2) == 0 ? trials::compact_rule_sets : trials::rule_sets;
  return trials::numbered_rules(random.below(among));
}

/// Visits every `stride`th step of random games, each under its own random options.
template <typename Visit>
void visit_random_games(int games, int stride, Visit visit) {
  Random random(7);
  for (int game = 0; game < games && !::testing::Test::HasFailure(); ++game) {
    SCOPED_TRACE(game);
    const Rulebook rules(random_rules(random));
    const int seats = rules.teams ? rules.arms : 2 + random.below(rules.arms - 1);
    Match match(rules, position_at(rules, {.players = usual_colours(seats, rules.arms)}));
    DiceCup cup(random.next());
    while (!match.is_over()) {
      if (random.below(stride) == 0) visit(std::as_const(match));
      if (match.moves().empty()) {
        match.roll(cup.roll(rules));
      } else {
        match.play(match.moves()[random.below(match.moves().size())]);
      }
    }
  }
}

}  // namespace parlour::ludo

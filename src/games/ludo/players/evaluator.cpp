#include "games/ludo/players/evaluator.hpp"

#include "games/ludo/players/net/judge.hpp"

namespace parlour::ludo {

Chances chances_of_winning(const Match& match) {
  const Position& position = match.position();
  if (!is_decided(match.rules(), position)) return net::Judge(match).best_outcome(match).chances;
  Chances chances;
  for (const Colour colour : position.winners) chances[colour] = 1;
  if (!position.is_over()) chances[position.done[0]] = 1;
  return chances;
}

RatedMoves rate_moves(const Match& match) {
  const bool decided = is_decided(match.rules(), match.position());
  net::Judge judge(match);
  RatedMoves rated;
  for (const Move move : match.moves().all()) {
    const Chances race = judge.outcome_of(match, move).chances;
    rated.push_back({move, decided ? chances_of_winning(match) : race, race[match.mover()]});
  }
  return rated;
}

}  // namespace parlour::ludo

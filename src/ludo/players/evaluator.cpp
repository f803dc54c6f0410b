#include "ludo/players/evaluator.hpp"

#include <cmath>

namespace parlour::ludo {
namespace {

/// The race, judged by distance alone.
Chances chances_of_next_place(const Match& match) {
  const Position& position = match.position();
  Chances chances;
  double total = 0;
  for (const Colour colour : position.playing) {
    int squares = 0;
    for (const Progress place : position.board[colour].list()) {
      squares += place == in_base ? 0 : place + 15;
    }
    total += chances[colour] = std::exp(squares / 40.0);
  }
  for (double& chance : chances.by_colour) chance /= total;
  if (!match.rules().teams) return chances;
  Chances shared;
  for (const Colour colour : all_colours)
    shared[colour] = chances[colour] + chances[opposite(colour)];
  return shared;
}

RatedMove best_rated(const Match& match) {
  return std::ranges::max(rate_moves(match), {}, &RatedMove::merit);
}

}  // namespace

Chances chances_of_winning(const Match& match) {
  const Position& position = match.position();
  if (!is_decided(match.rules(), position)) {
    return match.moves().empty() ? chances_of_next_place(match) : best_rated(match).chances;
  }
  Chances chances;
  for (const Colour colour : position.winners) chances[colour] = 1;
  if (!position.is_over()) chances[position.done[0]] = 1;
  return chances;
}

RatedMoves rate_moves(const Match& match) {
  RatedMoves rated;
  for (const Move move : match.moves().all()) {
    Match after = match;
    after.play(move);
    const Chances chances = chances_of_winning(after);
    rated.push_back({move, chances, chances[match.mover()]});
  }
  return rated;
}

}  // namespace parlour::ludo

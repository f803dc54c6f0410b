#include "games/ludo/review/appraisal.hpp"

#include <algorithm>

#include "games/ludo/review/rolls.hpp"

namespace parlour::ludo {
namespace {

bool looks_a_roll_ahead(const Match& match) {
  return match.rules().dice == 1 && !is_decided(match.rules(), match.position());
}

Chances mean_over_rolls(const Match& match, Chances (*judge)(const Match&)) {
  Chances mean;
  for_each_roll(match.rules(), [&](Dice dice, double chance) {
    Match rolled = match;
    rolled.roll(dice);
    const Chances after = judge(rolled);
    for (const Colour colour : all_colours) mean[colour] += chance * after[colour];
  });
  return mean;
}

}  // namespace

Chances appraise(const Match& match) {
  if (!looks_a_roll_ahead(match)) return chances_of_winning(match);
  if (match.moves().empty()) return mean_over_rolls(match, chances_of_winning);
  return std::ranges::max(appraise_moves(match), {}, &RatedMove::merit).chances;
}

RatedMoves appraise_moves(const Match& match) {
  if (!looks_a_roll_ahead(match)) return rate_moves(match);
  RatedMoves rated;
  for (const Move move : match.moves().all()) {
    Match moved = match;
    moved.play(move);
    const Chances chances = appraise(moved);
    rated.push_back({move, chances, chances[match.mover()]});
  }
  return rated;
}

Chances appraise_rolls(const Match& match) {
  return mean_over_rolls(match, appraise);
}

}  // namespace parlour::ludo

#include "review/count/count.hpp"

#include <algorithm>

#include "ludo/trials/trials.hpp"

namespace parlour::ludo::plain {
namespace {

struct Counter {
  int dice;
  int hunter;
  int prey;
  int square;

  [[nodiscard]] Bounds from(const Game& game, int rolls) const {
    if (std::ranges::count(game.pieces()[prey], square) == 0) return {1, 1};
    if (!game.winners().empty() || game.turn() != hunter) return {0, 0};
    if (game.moves().empty()) return rolls == 0 ? Bounds{0, 1} : over_rolls(game, rolls);
    Bounds best;
    for (const Move& move : game.moves()) {
      Game next = game;
      next.play(move);
      const Bounds one = from(next, rolls);
      best = {std::max(best.least, one.least), std::max(best.most, one.most)};
      if (best.least == 1) break;
    }
    return best;
  }

  [[nodiscard]] Bounds over_rolls(const Game& game, int rolls) const {
    const int ways = dice == 1 ? 6 : 36;
    Bounds sum;
    for (int way = 0; way < ways; ++way) {
      Game next = game;
      next.roll(way % 6 + 1, dice == 1 ? 0 : way / 6 + 1);
      const Bounds one = from(next, rolls - 1);
      sum = {sum.least + one.least, sum.most + one.most};
    }
    return {sum.least / ways, sum.most / ways};
  }
};

}  // namespace

Bounds chance_of_capture(const Rules& rules, const Position& position, Colour hunter, Colour prey,
                         Progress square, int rolls) {
  Position turn = position;
  turn.turn.colour = hunter;
  const Counter counter{rules.dice, static_cast<int>(hunter), static_cast<int>(prey), square};
  return counter.from(trials::plain_game(rules, turn), rolls);
}

}  // namespace parlour::ludo::plain

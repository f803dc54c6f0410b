#include "games/snakes/rules/rules.hpp"

namespace parlour::snakes {
namespace {

Squares with_a_way_to_finish(const Rules& rules) {
  const int last = rules.board.size();
  Squares found;
  found.set(last);
  for (Squares before; found != before;) {
    before = found;
    for (int square = last - 1; square >= 0; --square) {
      for (int die = 1; die <= die_faces; ++die) {
        if (found[move_by(rules, square, die).to]) found.set(square);
      }
    }
  }
  return found;
}

}  // namespace

Squares reachable_from(const Rules& rules, int start) {
  Squares found;
  found.set(start);
  for (Squares before; found != before;) {
    before = found;
    for (int square = 0; square < rules.board.size(); ++square) {
      if (!found[square]) continue;
      for (int die = 1; die <= die_faces; ++die) found.set(move_by(rules, square, die).to);
    }
  }
  return found;
}

std::optional<int> dead_end(const Rules& rules, int start) {
  const Squares stuck = reachable_from(rules, start) & ~with_a_way_to_finish(rules);
  for (int square = rules.board.size(); square >= 0; --square) {
    if (stuck[square]) return square;
  }
  return std::nullopt;
}

}  // namespace parlour::snakes

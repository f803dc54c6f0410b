// The computer players. They see the position and their own source of chance, never the dice.
#pragma once

#include <array>
#include <string_view>

#include "ludo/players/chance.hpp"
#include "ludo/rules/match.hpp"

namespace parlour::ludo {

/// The levels in order, then two yardsticks, which never change.
enum class Player { gentle, sound, random, rule_of_thumb };

constexpr std::array<std::string_view, 4> player_names{"1", "2", "random", "rule-of-thumb"};
constexpr int computer_levels = 2;

constexpr Player player_of_level(int level) {
  return static_cast<Player>(std::clamp(level, 1, computer_levels) - 1);
}

/// Brings pieces out and home, captures only when it must, and never looks behind it.
[[nodiscard]] Move gentle_move(const Match& match, Chance& chance);

/// Weighs how far each piece has come against its chance of being caught.
[[nodiscard]] Move sound_move(const Match& match, Chance& chance);

/// Prefers entering; then the fewest threats left; then a capture; then its furthest piece.
[[nodiscard]] Move rule_of_thumb_move(const Match& match, Chance& chance);

/// The pairs of one of `colour`'s unprotected pieces and an opposing piece one to six behind it.
[[nodiscard]] int threats_to(const Rules& rules, const Board& board, Colour colour);

/// Any player but `random`. Kept out of line, so that a simulation's loop stays small.
[[nodiscard, gnu::noinline]] Move considered_move(Player player, const Match& match,
                                                  Chance& chance);

/// `match` awaits a move.
inline Move choose_move(Player player, const Match& match, Chance& chance) {
  const MoveList& moves = match.moves();
  return player == Player::random ? moves[chance.below(moves.size())]
                                  : considered_move(player, match, chance);
}

/// The move that `merit` rates highest, with an equal chance for those that tie.
template <typename Merit>
Move best_move(const MoveList& moves, Chance& chance, Merit merit) {
  Move best = moves[0];
  auto most = merit(best);
  int tied = 1;
  for (int index = 1; index < moves.size(); ++index) {
    const auto rated = merit(moves[index]);
    if (rated < most) continue;
    tied = most < rated ? 1 : tied + 1;
    most = rated;
    if (chance.below(tied) == 0) best = moves[index];
  }
  return best;
}

}  // namespace parlour::ludo

#include <tuple>

#include "games/ludo/players/evaluator.hpp"
#include "games/ludo/players/players.hpp"
#include "games/ludo/players/stalling.hpp"

namespace parlour::ludo {

int threats_to(const Rules& rules, const Board& board, Colour colour) {
  const Places exposed = (board[colour].places() & track) - board[colour].pairs() - rules.globes();
  int threats = 0;
  for (const Colour other : all_colours) {
    if (!are_opponents(rules, colour, other)) continue;
    for (const Progress target : exposed.turned(corners_between(other, colour)) & track) {
      const Places behind = Places::span(std::max(target - 6, start_square), target - 1);
      for (const Progress hunter : board[other].places() & behind) {
        threats += board[other].count_on(hunter);
      }
    }
  }
  return threats;
}

Move rule_of_thumb_move(const Match& match, Chance& chance) {
  return best_move(match.moves(), chance, [&](Move move) {
    Board board = match.board();
    const Landing landing = make_move(match.rules(), board, match.mover(), move);
    return std::tuple(move.enters(), -threats_to(match.rules(), board, match.mover()),
                      landing.captured, move.from);
  });
}

Move gentle_move(const Match& match, Chance& chance) {
  return best_move(match.moves(), chance, [&](Move move) {
    Board board = match.board();
    const Landing landing = make_move(match.rules(), board, match.mover(), move);
    return std::tuple(!landing.captured, landing.rests_on != in_base,
                      move.enters() || landing.rests_on == home);
  });
}

Move learned_move(const Match& match) {
  const auto merit = [&](const RatedMove& rated) {
    return is_stalling(match, rated.move) ? -1 : rated.merit;
  };
  return std::ranges::max(rate_moves(match), {}, merit).move;
}

Move considered_move(Player player, const Match& match, Chance& chance, const Effort& effort) {
  if (match.moves().size() == 1) return match.moves()[0];
  if (player == Player::gentle) return gentle_move(match, chance);
  if (player == Player::learned) return learned_move(match);
  if (player == Player::searching) return look_ahead(match, effort).move;
  return player == Player::sound ? sound_move(match, chance) : rule_of_thumb_move(match, chance);
}

}  // namespace parlour::ludo

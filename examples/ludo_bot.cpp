// A Ludo bot of your own, as red, against the computer's first three levels.

#include <algorithm>
#include <iostream>
#include <parlour/ludo.hpp>
#include <random>
#include <tuple>

namespace {

using namespace parlour::ludo;

/// Captures if it can, then brings a piece out, then runs the piece that gets furthest.
Move bot_move(const Game& game) {
  return std::ranges::max(game.legal_moves(), {}, [&](Move move) {
    Game tried = game;
    const Landing landing = tried.play(move);
    return std::tuple(landing.captured, move.from == -1, landing.rests_on);
  });
}

bool bot_wins(int level, std::mt19937& chance) {
  std::uniform_int_distribution die(1, 6);
  Game game(Rules::preset("classic"), 2);
  while (game.awaiting() != Awaiting::nothing) {
    if (game.awaiting() == Awaiting::roll) {
      game.roll(die(chance));
    } else {
      game.play(game.turn() == Colour::red ? bot_move(game) : computer_move(game, level, chance()));
    }
  }
  return game.winners().front() == Colour::red;
}

}  // namespace

int main() {
  constexpr int games = 200;
  std::mt19937 chance(std::random_device{}());
  for (int level = 1; level <= 3; ++level) {
    int wins = 0;
    for (int game = 0; game < games; ++game) wins += bot_wins(level, chance) ? 1 : 0;
    std::cout << "Against level " << level << " it won " << wins << " of " << games << ".\n";
  }
}

// Play White against the engine: type moves such as e4 or g1f3. At the end it prints the PGN.

#include <iostream>
#include <parlour/engine.hpp>
#include <parlour/pgn.hpp>

int main() {
  using namespace parlour::chess;
  Game game;
  Engine engine;
  for (std::string typed; !game.result() && std::cin >> typed;) {
    try {
      game.play(typed);
    } catch (const parlour::Error& error) {
      std::cout << error.what() << '\n';
      continue;
    }
    if (game.result()) break;
    const Line best = engine.search(game, {.nodes = 200'000}).lines.front();
    std::cout << "Black plays " << game.position().san(best.moves.front()) << '\n';
    game.play(best.moves.front());
  }
  std::cout << write_pgn(game, {{"White", "You"}, {"Black", "Parlour"}});
}

// The pocket edition's cores, for web/tests/pocket/numbers.ts to compare with the program's.
#include "fronts/pocket/platform/browser.hpp"
#include "games/chess/notation/fen.hpp"
#include "games/chess/rules/moves.hpp"
#include "games/chess/uci/bench.hpp"
#include "games/ludo/players/simulation.hpp"

namespace parlour::pocket {
namespace {

/// The rolls, and then each seat's wins, of classic games between the four levels.
std::string ludo_tally(std::uint64_t seed, std::uint64_t games, std::int64_t budget) {
  ludo::Simulation simulation{.seed = seed, .budget = budget};
  for (int level = 1; level <= ludo::computer_levels; ++level) {
    simulation.players.push_back(ludo::player_of_level(level));
  }
  const ludo::Tally tally = ludo::play_games(simulation, 0, games);
  std::string text = std::to_string(tally.rolls);
  for (int seat = 0; seat < ludo::computer_levels; ++seat) {
    text += ' ' + std::to_string(tally.wins.at(seat));
  }
  return text;
}

std::string numbers_for(const Parts& call) {
  if (call.at(0) == "bench") {
    const auto [nodes, taken] = chess::uci::run_bench();
    return std::to_string(nodes) + ' ' + std::to_string(taken.count());
  }
  if (call[0] == "ludo") {
    return ludo_tally(std::stoull(call.at(1)), std::stoull(call.at(2)), std::stoll(call.at(3)));
  }
  const auto position = std::get<chess::Position>(chess::read_fen(call.at(1)));
  return std::to_string(chess::perft(position, std::stoi(call.at(2))));
}

}  // namespace

extern "C" PARLOUR_EXPORTED("count") void pocket_count(std::size_t size) {
  call_browser({"counted", numbers_for(take_from_browser(size))});
}

}  // namespace parlour::pocket

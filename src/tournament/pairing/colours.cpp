#include "tournament/pairing/colours.hpp"

#include <cstdlib>
#include <tuple>

namespace parlour::tournament {
namespace {

constexpr int as_white = 1;
constexpr int as_black = -1;

int breach(Colours had, int colour) {
  const bool is_third = had.last == colour && had.before_last == colour;
  return is_third || had.balance * colour >= 2 ? 1 : 0;
}

/// Evening out the colours matters more than alternating them.
int unease(Colours had, int colour) {
  if (had.balance * colour > 0) return 1 + std::abs(had.balance);
  return had.balance == 0 && had.last == colour ? 1 : 0;
}

}  // namespace

std::vector<Colours> colours_of(const Tournament& tournament) {
  std::vector<Colours> all(tournament.players.size());
  for (const Round& round : tournament.rounds) {
    for (const Board& board : round.boards) {
      if (board.size() != 2 || board.has_forfeited(0) || board.has_forfeited(1)) continue;
      for (const int seat : {0, 1}) {
        Colours& had = all[board.players[seat]];
        const int colour = seat == 0 ? as_white : as_black;
        had = {had.balance + colour, colour, had.last};
      }
    }
  }
  return all;
}

Seating best_seating(Colours higher, Colours lower, bool by_default) {
  // Of two with the same claim, the higher player's is met.
  const auto faults = [&](int colour) {
    return std::tuple(breach(higher, colour) + breach(lower, -colour),
                      unease(higher, colour) + unease(lower, -colour), unease(higher, colour),
                      (colour == as_white) != by_default);
  };
  const int colour = faults(as_white) < faults(as_black) ? as_white : as_black;
  return {std::get<0>(faults(colour)), std::get<1>(faults(colour)), colour == as_white};
}

Board seated(const std::vector<Colours>& colours, int higher, int lower, bool by_default) {
  if (best_seating(colours[higher], colours[lower], by_default).higher_is_white) {
    return {{higher, lower}};
  }
  return {{lower, higher}};
}

}  // namespace parlour::tournament

#include "tournament/pairing/heats.hpp"

namespace parlour::tournament {
namespace {

using PairCost = std::function<int(int, int)>;

/// Of `player` taking this seat.
int cost_in_seat(const Board& heat, int seat, int player, const PairCost& cost) {
  int sum = 0;
  for (int other = 0; other < heat.size(); ++other) {
    if (other != seat) sum += cost(player, heat.players[other]);
  }
  return sum;
}

bool swap_for_the_better(Board& one, Board& other, const PairCost& cost) {
  bool swapped = false;
  for (int here = 0; here < one.size(); ++here) {
    for (int there = 0; there < other.size(); ++there) {
      int& ours = one.players[here];
      int& theirs = other.players[there];
      if (cost_in_seat(one, here, theirs, cost) + cost_in_seat(other, there, ours, cost) <
          cost_in_seat(one, here, ours, cost) + cost_in_seat(other, there, theirs, cost)) {
        std::swap(ours, theirs);
        swapped = true;
      }
    }
  }
  return swapped;
}

}  // namespace

std::vector<Board> heats_in_order(const std::vector<int>& players, int seats) {
  std::vector<Board> heats((players.size() + seats - 1) / seats);
  for (std::size_t at = 0; at < players.size(); ++at) {
    heats[at * heats.size() / players.size()].players.push_back(players[at]);
  }
  return heats;
}

std::vector<Board> dealt_heats(const std::vector<int>& players, int seats) {
  std::vector<Board> heats((players.size() + seats - 1) / seats);
  for (std::size_t at = 0; at < players.size(); ++at) {
    const std::size_t step = at % heats.size();
    const bool is_back = at / heats.size() % 2 == 1;
    heats[is_back ? heats.size() - 1 - step : step].players.push_back(players[at]);
  }
  return heats;
}

void improve_heats(std::vector<Board>& heats, const PairCost& cost) {
  for (bool improved = true; improved;) {
    improved = false;
    for (std::size_t later = 1; later < heats.size(); ++later) {
      for (std::size_t earlier = 0; earlier < later; ++earlier) {
        improved |= swap_for_the_better(heats[earlier], heats[later], cost);
      }
    }
  }
}

}  // namespace parlour::tournament

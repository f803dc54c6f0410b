// Boards of more than two, for the dice games.
#pragma once

#include <functional>

#include "tournament/tournament.hpp"

namespace parlour::tournament {

/// As few heats as will seat everyone, and as equal in size. Neighbours in `players` sit together.
[[nodiscard]] std::vector<Board> heats_in_order(const std::vector<int>& players, int seats);

/// The same, but dealt to and fro, so that the first players are kept apart.
[[nodiscard]] std::vector<Board> dealt_heats(const std::vector<int>& players, int seats);

/// Swaps players between heats while that lowers the sum of `cost` over all who sit together.
void improve_heats(std::vector<Board>& heats, const std::function<int(int, int)>& cost);

}  // namespace parlour::tournament

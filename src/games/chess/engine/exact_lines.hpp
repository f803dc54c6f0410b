#pragma once

#include "games/chess/engine/tablebase.hpp"

namespace parlour::chess {

/// Where the tables know the request's position, gives the lines their true scores, and puts first
/// a move that keeps the result and gets on with a win. The search is left to find quick mates, and
/// to choose among equals.
void make_exact(std::vector<EngineLine>& lines, const SearchRequest& request,
                const Tablebase& tables);

}  // namespace parlour::chess

// Lists of games and the scoreboard, for people to read.
#pragma once

#include <span>

#include "games/common/json.hpp"

namespace parlour {

void print_cards(std::ostream& out, std::span<const Json> cards);
void print_scoreboard(std::ostream& out, const Json& totals);

}  // namespace parlour

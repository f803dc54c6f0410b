// Lists of games and the scoreboard, for people to read.
#pragma once

#include <span>

#include "host/archive/scoreboard.hpp"

namespace parlour {

void print_cards(std::ostream& out, std::span<const Card> cards);
void print_scoreboard(std::ostream& out, std::span<const PlayerScore> players);

}  // namespace parlour

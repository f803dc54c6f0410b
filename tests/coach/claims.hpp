// Checks what the coach says against the board. It reads only the English and the line, and shares
// no code with the coach.
#pragma once

#include <string>
#include <vector>

#include "games/chess/rules/position.hpp"
#include "games/common/json.hpp"

namespace parlour::chess::claims {

struct Audit {
  int pieces = 0;    ///< Named, with or without a square.
  int outcomes = 0;  ///< Wins of material, mates and stalemates.
  std::vector<std::string> untrue;

  /// Asks all three services about the position after `previous`, and returns their answers.
  Json question(const Position& before, Move previous, Move move);

  /// Each takes a service's answer about the position.
  void explanation(const Position& position, const Json& answer);
  void threats(const Position& position, const Json& answer);
  void hint(const Position& position, const Json& answer);
};

}  // namespace parlour::chess::claims

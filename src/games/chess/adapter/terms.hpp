// Chess's own values as they are written in JSON.
#pragma once

#include <string_view>
#include <vector>

#include "games/chess/notation/names.hpp"
#include "games/chess/rules/bitboard.hpp"
#include "games/common/json.hpp"

namespace parlour::chess {

constexpr std::string_view name_of(Wing wing) {
  return wing == Wing::king ? "king" : "queen";
}

inline std::vector<std::string> names_of(Bitboard squares) {
  std::vector<std::string> names;
  for (const Square square : SquaresOf(squares)) names.push_back(name_of(square));
  return names;
}

}  // namespace parlour::chess

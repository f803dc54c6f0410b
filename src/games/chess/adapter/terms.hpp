// Chess's own values as they are written in JSON.
#pragma once

#include <string_view>

#include "games/chess/notation/names.hpp"
#include "games/chess/rules/bitboard.hpp"
#include "games/common/json.hpp"

namespace parlour::chess {

constexpr std::string_view name_of(Wing wing) {
  return wing == Wing::king ? "king" : "queen";
}

inline Json names_of(Bitboard squares) {
  Json names = Json::array();
  for (const Square square : SquaresOf(squares)) names.push_back(name_of(square));
  return names;
}

}  // namespace parlour::chess

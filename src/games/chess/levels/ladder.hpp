// The twelve levels. docs/chess-levels.md has the matches that stand behind their numbers.
#pragma once

#include <variant>

#include "games/chess/levels/beginner.hpp"
#include "games/chess/levels/calculator.hpp"

namespace parlour::chess {

struct Level {
  std::variant<Beginner, Calculator> manner;
  std::uint64_t hunting_nodes;  ///< Against a bare king, every level uses the engine.
  int rating;
};

/// A number out of range gives the nearest level.
[[nodiscard]] const Level& level_numbered(int number);

[[nodiscard]] Decision decide(const MoveRequest& request, const Level& level);

}  // namespace parlour::chess

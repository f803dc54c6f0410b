// The names of common openings. They go by position, so the order of the moves does not matter.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "games/chess/rules/position.hpp"

namespace parlour::chess {

struct Opening {
  std::string_view name;  ///< "Sicilian Defence: Najdorf Variation"
  Position position;

  [[nodiscard]] std::string_view family() const { return name.substr(0, name.find(':')); }
};

/// One name may have several positions.
[[nodiscard]] std::span<const Opening> openings();

/// Null if the position has no name of its own.
[[nodiscard]] const Opening* opening_at(const Position& position);

struct OpeningReached {
  const Opening* opening;
  std::size_t plies;
};

/// The last named position that a game passes through.
[[nodiscard]] std::optional<OpeningReached> opening_of(Position start, std::span<const Move> moves);

}  // namespace parlour::chess

// Established openings, and their names. They go by position, so the order of moves does not
// matter.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "games/chess/rules/position.hpp"

namespace parlour::chess {

struct Opening {
  std::string eco;   ///< "B90"
  std::string name;  ///< "Sicilian Defence: Najdorf Variation"

  [[nodiscard]] std::string_view family() const {
    return std::string_view(name).substr(0, name.find(':'));
  }
};

/// Null if the position has no name of its own.
[[nodiscard]] const Opening* opening_at(const Position& position);

struct OpeningReached {
  const Opening* opening;
  std::size_t plies;
};

/// The last named position that a game passes through.
[[nodiscard]] std::optional<OpeningReached> opening_of(Position start, std::span<const Move> moves);

enum class Theory : std::uint8_t {
  none,
  transposes,  ///< It reaches theory by an unlisted way, and may pass up something better.
  listed,
};

[[nodiscard]] Theory theory_of(const Position& position, Move move);

}  // namespace parlour::chess

// A game's options and its first position, from outside JSON.
#pragma once

#include "games/chess/rules/draws.hpp"
#include "games/common/refusal.hpp"

namespace parlour::chess {

struct Options {
  DrawRule draws = DrawRule::automatic;
  Variant variant;
  bool touch_move = false;
};

[[nodiscard]] Checked<Options> read_options(const Json& rules);
[[nodiscard]] Json write_options(const Options& options);

[[nodiscard]] Checked<Position> read_position(std::string_view fen, Variant variant);

/// A FEN, a position as a game gives it, a Chess960 start's number, or null for the opening
/// position.
[[nodiscard]] Checked<Position> read_start(const Json& start, Variant variant,
                                           std::optional<std::uint64_t> shuffle);

}  // namespace parlour::chess

// Seats, start positions and stored positions as JSON.
#pragma once

#include <vector>

#include "games/common/game.hpp"
#include "games/ludo/rules/position.hpp"

namespace parlour::ludo {

/// Each seat's colour, in playing order.
using Seating = std::vector<Colour>;

[[nodiscard]] std::string_view name_of(Colour colour);
void to_json(Json& json, Colour colour);

struct Opening {
  Seating seating;
  Start start;
};

[[nodiscard]] Checked<Opening> read_opening(const Rules& rules, const Setup& setup);
[[nodiscard]] Json write_start(const Opening& opening);

[[nodiscard]] JsonObject write_pieces(const Board& board, const Seating& seating);
[[nodiscard]] std::vector<int> faces_of(Dice dice);
[[nodiscard]] std::string_view name_of(Again again);

/// Fields that are empty or zero are left out, since one position is stored with every step.
[[nodiscard]] JsonText write_position(const Position& position, const Seating& seating);

/// Throws if the position is damaged.
[[nodiscard]] Position read_stored_position(const JsonText& text, const Seating& seating);

/// A position from outside, as `write_position` gives it.
[[nodiscard]] Checked<Position> read_position(const Rules& rules, const Json& json);

}  // namespace parlour::ludo

// Positions as JSON, as they are shown and stored.
#pragma once

#include <vector>

#include "games/common/game.hpp"
#include "games/ludo/rules/position.hpp"

namespace parlour::ludo {

/// Each seat's colour, in playing order.
using Seating = std::vector<Colour>;

constexpr ByColour<std::string_view> colour_names{"red",  "green",  "yellow",
                                                  "blue", "purple", "orange"};
constexpr std::array<std::string_view, 5> again_names{"no", "six", "capture", "finish", "try"};

[[nodiscard]] Colours colours_of(const Seating& seating);
[[nodiscard]] std::string_view name_of(Colour colour);
void to_json(Json& json, Colour colour);

/// Clockwise from red.
[[nodiscard]] Seating listed(Colours colours);

[[nodiscard]] JsonObject write_pieces(const Board& board, const Seating& seating);
[[nodiscard]] std::vector<int> faces_of(Dice dice);
[[nodiscard]] std::string_view name_of(Again again);

/// Fields that are empty or zero are left out, since one position is stored with every step.
[[nodiscard]] JsonObject write_position(const Rulebook& rules, const Position& position,
                                        const Seating& seating);

/// The same, but it says so where a turn has no tries left and could be taken for a new one.
[[nodiscard]] JsonObject write_as_start(const Rulebook& rules, const Position& position,
                                        const Seating& seating);

/// Throws if the position is damaged.
[[nodiscard]] Position read_stored_position(const Rulebook& rules, const JsonText& text,
                                            const Seating& seating);

}  // namespace parlour::ludo

// The parts of Ludo in a terminal.
#pragma once

#include "games/common/text_board/terminal_game.hpp"
#include "games/ludo/rules/colour.hpp"
#include "games/ludo/rules/places.hpp"

namespace parlour::ludo {

[[nodiscard]] Colour colour_named(const Json& name);
/// Where a colour's pieces are, in rising order; none if it is not on the board.
[[nodiscard]] std::vector<Progress> places_in(const Json& position, Colour colour);

/// A piece that can move, and the letter by which the mover picks it.
struct Movable {
  std::string letter;
  Progress from;
  std::vector<Json> moves;  ///< As the game's view has them.
};

/// The leading piece first.
[[nodiscard]] std::vector<Movable> movable_pieces(const Game& game);

[[nodiscard]] TextGrid draw_cross(const Scene& scene, const Look& look);

[[nodiscard]] std::string tell_piece(Colour colour, Progress place);
[[nodiscard]] std::string tell_move(const Json& move);
[[nodiscard]] std::string tell_colour(const Json& position, Colour colour);

}  // namespace parlour::ludo

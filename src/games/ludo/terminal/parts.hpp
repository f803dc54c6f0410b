// The parts of Ludo in a terminal.
#pragma once

#include "games/common/text_board/terminal_game.hpp"
#include "games/ludo/rules/rulebook.hpp"

namespace parlour::ludo {

[[nodiscard]] Rulebook rules_of(const Game& game);
[[nodiscard]] Colour colour_named(const Json& name);
/// Whose pieces are to be moved, in a game that is not over.
[[nodiscard]] Colour mover_in(const Json& position);
/// Whether the position names the colour in one of its lists, such as `kept_out`.
[[nodiscard]] bool is_listed(const Json& position, const char* list, Colour colour);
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

[[nodiscard]] TextGrid draw_board(const Scene& scene, const Look& look);

[[nodiscard]] std::string tell_piece(const Rulebook& rules, Colour colour, Progress place);
[[nodiscard]] std::string tell_move(const Json& move);
[[nodiscard]] std::string tell_colour(const Rulebook& rules, const Json& position, Colour colour);
[[nodiscard]] std::string tell_ring(const Rulebook& rules);

}  // namespace parlour::ludo

// Where a game's moves go on, after text that interrupts them. Each of these looks ahead from where
// the scanner is, and leaves it there.
#pragma once

#include "games/chess/pgn/scanner.hpp"
#include "games/chess/rules/position.hpp"

namespace parlour::chess::pgn {

/// The move that a line waits for.
struct Due {
  const Position& position;
  int number;  ///< As the text counts.
};

[[nodiscard]] bool at_movetext(const Scanner& in);
/// Whether just that move comes next, as its number or the one after it shows.
[[nodiscard]] bool at_due_move(const Scanner& in, Due due);
/// The first place before `end` where it does.
[[nodiscard]] std::optional<std::size_t> find_due_move(Scanner& in, Due due, std::size_t end);

/// Whether what follows a result is more of the same game.
[[nodiscard]] bool moves_follow_result(Scanner& in, Due due);

/// Just past the `)` of the variation that the scanner is in, unless the game ends first.
[[nodiscard]] std::optional<std::size_t> find_variation_end(Scanner& in);

struct Prose {
  enum class Kind : std::uint8_t { after_game, between_moves, mixed_with_moves };

  Kind kind;
  std::size_t end = 0;  ///< If it is between moves.
};

[[nodiscard]] Prose measure_prose(Scanner& in, Due due);

[[nodiscard]] bool mentions_move(std::string_view text);

}  // namespace parlour::chess::pgn

// One reading of a game's moves, in one language's piece letters.
#pragma once

#include "games/chess/pgn/fault.hpp"
#include "games/chess/pgn/game.hpp"
#include "games/chess/pgn/languages.hpp"
#include "games/chess/pgn/scanner.hpp"

namespace parlour::chess::pgn {

struct MovetextStyle {
  bool keeps_notes = true;
  /// Null for English. A reading in another language stops at its first fault.
  const Language* language = nullptr;
  bool double_forfeit = false;  ///< The `Result` tag is `0-0`, which may then end the moves too.
  bool tagged = false;
  bool set_up = false;  ///< It starts from a FEN.
};

struct MovetextReport {
  std::optional<GameFault> fault;
  std::vector<GameFault> warnings;
  bool has_result = false;
  Outcome spoken_outcome = Outcome::unknown;  ///< By words such as "White resigns".
  /// The first move with a piece letter that is not English.
  std::optional<GameFault> foreign;
};

/// Adds the moves to `game`, from its `start`, and stops where they end. After a fault, or if the
/// report has one already, it only looks for that end.
void read_movetext(Scanner& in, const MovetextStyle& style, Game& game, MovetextReport& report);

}  // namespace parlour::chess::pgn

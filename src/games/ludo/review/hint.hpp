// The evaluator's move, with the plainest thing that is true of it.
#pragma once

#include <optional>

#include "games/ludo/review/danger.hpp"

namespace parlour::ludo {

/// In the order in which they are tried.
enum class Why {
  only_move,
  done,          ///< It brings home the last piece that is needed.
  opens_column,  ///< It makes the capture that the colour was kept out for.
  captures,
  gets_home,
  escapes,   ///< It at least halves the piece's danger.
  prepares,  ///< The other die then captures.
  enters,
  blocks,
  pairs,  ///< Two together are safe there.
  column,
  avoids,  ///< The next best move walks into danger, and this one does not.
  jumps,
  shelters,     ///< On a globe or safe square.
  chases,       ///< It brings an opponent within reach.
  keeps_block,  ///< The next best move breaks one up.
  lands_clear,  ///< Nobody can catch it there, as they could after the next best move.
  leads,        ///< It is the foremost of several in play.
  unexplained,
};

/// A chance of a capture that a hint quotes.
struct Peril {
  Colour prey = Colour::red;
  Progress at = 0;  ///< As the prey counts.
  Colours hunters;
  /// By hunter, its places from which one move can do it.
  ByColour<Places> catchers{};
  double chance = 0;
  double uncertainty = 0;
};

struct Hint {
  Move move;
  Why why = Why::unexplained;
  std::optional<Stack> victim;  ///< For `opens_column`, `captures` and `prepares`.
  std::optional<Peril> peril;   ///< For `escapes`, `avoids` and `chases`.
};

/// `match` awaits a move. Of moves that are rated alike, it is the one with the plainest reason.
[[nodiscard]] Hint hint_for(const Match& match);

/// What can be said for any of `match.moves()`, beside `runner_up` if there is one.
[[nodiscard]] Hint reason_for(const Match& match, Move move, const Move* runner_up);

}  // namespace parlour::ludo

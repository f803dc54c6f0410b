// What the rules tell a witness as they are applied. A witness is any callable that takes these.
#pragma once

#include "games/ludo/rules/moves.hpp"

namespace parlour::ludo {

/// Why a player is to roll again.
enum class Again { no, six, capture, finished_piece, another_try };

namespace event {

/// The mover enters, or counts out its squares.
struct Moved {
  Move move;
  bool kept_out;  ///< Of its column, as the move began.
};
struct Captured {
  Stack victim;
};
/// The mover shares a square with protected pieces.
struct Spared {
  Stack stack;
};
struct SentHome {
  Progress from;
  Stack guard;
};
struct Jumped {
  Progress from;
  Progress to;
};
struct JumpBarred {
  Stack block;
};
struct Finished {};
/// These colours are no longer kept out of their columns.
struct LetIn {
  Colours colours;
};
struct Done {};
struct ThirdSix {};
/// The position still stands as it did when no move was found.
struct DiceLost {
  Dice dice;
};
struct RollsAgain {
  Again why;
};

}  // namespace event

/// For search and simulation: the compiler removes all that is done only for a witness.
struct Unwatched {
  template <typename Event>
  constexpr void operator()(const Event& /*event*/) const {}
};

}  // namespace parlour::ludo

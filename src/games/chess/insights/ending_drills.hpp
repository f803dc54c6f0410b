// Endings of four men or fewer, played out against the exact tables.
#pragma once

#include "games/chess/coach/coach.hpp"
#include "games/chess/endgames/endgames.hpp"

namespace parlour::chess {

/// The learner is White, and moves first.
struct EndingDrill {
  std::string_view id;
  std::string_view group;
  std::string_view fen;
  endgames::Result goal;  ///< A win or a draw: the result with best play.

  [[nodiscard]] Position start() const;
};

[[nodiscard]] std::span<const EndingDrill> ending_drills();

// These wait for the tables, and give nothing only if they are stopped meanwhile.

/// Another start with the same men and the same result, in which there is a way to go wrong.
[[nodiscard]] std::optional<Position> shuffled_start(const EndingDrill& drill, std::uint64_t seed,
                                                     const std::stop_token& stop);

struct DrillStep {
  enum class Kind : std::uint8_t {
    goes_on,
    spoilt,     ///< The move changes the result.
    repeated,   ///< It lets a win be drawn by repetition.
    too_slow,   ///< Or by fifty moves.
    mated,      // The rest reach the goal.
    converted,  ///< A pawn ending has become a basic mate.
    drawn,
    held,  ///< The draw has been kept for long enough.
  };

  Kind kind = Kind::goes_on;
  Move reply = Move::null();  ///< The most stubborn, if there is one.

  [[nodiscard]] bool is_solved() const { return kind >= Kind::mated; }
  [[nodiscard]] bool is_right() const { return kind == Kind::goes_on || is_solved(); }
};

/// `situation` holds all that has been played since the start, and `move` is legal.
[[nodiscard]] std::optional<DrillStep> step_in(const EndingDrill& drill, Situation situation,
                                               Move move, const std::stop_token& stop);

}  // namespace parlour::chess

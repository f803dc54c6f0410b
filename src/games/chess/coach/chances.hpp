// What a score is worth, and what a move that lowers it is called.
#pragma once

#include <cstdint>
#include <string_view>

#include "games/chess/engine/score.hpp"

namespace parlour::chess {

/// As lichess fitted it, from Stockfish's scores to the results of its players' games.
constexpr double lichess_steepness = 0.00368;
/// Our engine's scores are smaller: this brings them nearest to Stockfish's on that curve.
constexpr double own_steepness = 0.006;

/// The share of the point that a club player can expect with this score: 0.5 when level, and 0 or 1
/// for a mate. It is so flat in a won game that a slower win costs next to nothing.
[[nodiscard]] double winning_chances(Score score, double steepness = own_steepness);

/// From the least at fault to the most. `book` is established opening theory, which no score gives.
enum class Verdict : std::int8_t { book = -1, best, good, inaccuracy, mistake, blunder };

[[nodiscard]] constexpr bool is_at_fault(Verdict verdict) {
  return verdict >= Verdict::inaccuracy;
}

[[nodiscard]] std::string_view name_of(Verdict verdict);

/// By the winning chances lost. To miss or allow a short mate is at least an inaccuracy. Both
/// scores are the mover's.
[[nodiscard]] Verdict verdict_for(Score best, Score played);

}  // namespace parlour::chess

// What a score is worth, and what a move that lowers it is called.
#pragma once

#include <cstdint>
#include <string_view>

#include "chess/engine/score.hpp"

namespace parlour::chess {

/// The share of the point that a club player can expect with this score: 0.5 when level, and 0 or 1
/// for a mate. It is so flat in a won game that a slower win costs next to nothing.
[[nodiscard]] double winning_chances(Score score);

enum class Verdict : std::uint8_t { best, good, inaccuracy, mistake, blunder };

[[nodiscard]] std::string_view name_of(Verdict verdict);

/// By the winning chances lost. To miss or allow a short mate is at least an inaccuracy. Both
/// scores are the mover's.
[[nodiscard]] Verdict verdict_for(Score best, Score played);

}  // namespace parlour::chess

#pragma once

#include <span>

#include "games/chess/engine/simple_evaluation.hpp"
#include "net/steps/samples.hpp"

namespace parlour::chess {

/// Fits the simple evaluation to the samples, by nudging one weight at a time. The pawn's own worth
/// is left alone, so that scores stay in hundredths of a pawn.
[[nodiscard]] SimpleWeights tune_simple_evaluation(std::span<const Sample> samples,
                                                   SimpleWeights weights);

}  // namespace parlour::chess

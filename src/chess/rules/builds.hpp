// The builds of the generator. Each has its own namespace, and only functions in that namespace
// are marked with its instructions. They take in all that they call, so any shared function that is
// left standing on its own is plain code that runs anywhere.
#pragma once

#include <optional>

#include "chess/rules/moves.hpp"

namespace parlour::chess {

namespace portable {
[[nodiscard]] Generator generator();
}

namespace bmi2 {
/// Nothing if the processor lacks the instructions, or runs them slowly.
[[nodiscard]] std::optional<Generator> generator();
}  // namespace bmi2

}  // namespace parlour::chess

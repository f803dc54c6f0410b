// The builds of the generator. Each has its own namespace, and only functions in that namespace
// are marked with its instructions. They take in all that they call, so any shared function that is
// left standing on its own is plain code that runs anywhere.
#pragma once

#include <optional>

#include "games/chess/rules/moves.hpp"

namespace parlour::chess {

namespace portable {
[[nodiscard]] Generator generator();
}

// These give nothing if the processor lacks the instructions, or runs them slowly.
#if defined(__x86_64__)

namespace bmi2 {
[[nodiscard]] std::optional<Generator> generator();
}

namespace avx512 {
/// It rests on the BMI2 build's tables, so ask only after that one has been given.
[[nodiscard]] std::optional<Generator> generator();
}  // namespace avx512

#endif

}  // namespace parlour::chess

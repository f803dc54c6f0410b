#pragma once

#include "parlour/error.hpp"

namespace parlour::inline v1 {

/// Gives `value` back, or throws.
inline int within(int value, int least, int most, Error::Code code, std::string_view what) {
  if (value >= least && value <= most) return value;
  throw Error(code, std::string(what) + " must be from " + std::to_string(least) + " to " +
                        std::to_string(most) + ", not " + std::to_string(value) + ".");
}

}  // namespace parlour::inline v1

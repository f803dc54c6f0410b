// A review as a terminal shows it.
#pragma once

#include "table/review/review.hpp"

namespace parlour {

/// The plot fits 72 columns, and reads as well without colour.
[[nodiscard]] std::string report_on(const PlayedGame& played, const Review& review, bool in_colour);

}  // namespace parlour

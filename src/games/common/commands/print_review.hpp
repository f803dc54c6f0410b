#pragma once

#include "games/common/reviewer.hpp"

namespace parlour {

/// Makes a review, with its progress on standard error, and prints it. `number` counts the games of
/// a file.
Checked<void> print_review(const std::function<Checked<WrittenReview>(const ReviewOptions&)>& make,
                           bool json, std::size_t number = 1, std::size_t games = 1);

}  // namespace parlour

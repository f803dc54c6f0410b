// A review in sentences. Among their parameters, a list is always of seats, to be given names last.
#pragma once

#include "games/common/review/review.hpp"

namespace parlour {

[[nodiscard]] Words summary_of(const Review& review);
/// How well one player chose their moves.
[[nodiscard]] Words play_of(const Review& review, int seat);
[[nodiscard]] Words words_for(const Review& review, const TurningPoint& point);
/// What a reader should know before trusting the figures.
[[nodiscard]] std::vector<Words> notes_on(const PlayedGame& played, const Review& review);

/// By seat: the name that was given, or else the colour.
[[nodiscard]] std::vector<std::string> names_in(const PlayedGame& played, const Review& review);
[[nodiscard]] std::string say_with_names(Words words, const std::vector<std::string>& names);

/// The `value` of `app.percent`, which never makes a game look settled while it is not.
[[nodiscard]] Json as_percent(double chance);

[[nodiscard]] Json write_review(const PlayedGame& played, const Review& review);

}  // namespace parlour

#include "games/common/commands/print_review.hpp"

#include <unistd.h>

#include <cstdlib>
#include <iostream>

#include "games/common/commands/output.hpp"

namespace parlour {

Checked<void> print_review(const std::function<Checked<WrittenReview>(const ReviewOptions&)>& make,
                           bool json, std::size_t number, std::size_t games) {
  const std::string label = say({"review.progress", {{"number", number}, {"games", games}}});
  std::optional<ProgressBar> bar;
  const auto progress = [&](std::size_t done, std::size_t all) {
    if (!bar && isatty(STDERR_FILENO) == 0) std::cerr << label << '\n';
    (bar ? *bar : bar.emplace(label, all)).show(done);
  };
  const char* const no_colour = std::getenv("NO_COLOR");
  const bool in_colour = isatty(STDOUT_FILENO) != 0 && (no_colour == nullptr || *no_colour == '\0');
  return make({.progress = progress, .in_colour = in_colour}).map([&](const WrittenReview& review) {
    bar.reset();
    if (json) print_json(review.json);
    std::cout << (json ? "" : review.text) << std::flush;
  });
}

}  // namespace parlour

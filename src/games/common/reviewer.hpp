// How a game is reviewed, both by `parlour review` and over HTTP.
#pragma once

#include "games/common/commands/command.hpp"
#include "games/common/played.hpp"

namespace parlour {

struct Insights;

struct ReviewOptions {
  std::stop_token stop;
  /// Called along the way by a review that takes seconds.
  std::function<void(std::size_t done, std::size_t all)> progress = [](auto, auto) {};
  bool in_colour = false;
};

struct WrittenReview {
  Json json;
  std::string text;
};

struct Reviewer {
  Checked<WrittenReview> (*review)(const PlayedGame& played, const ReviewOptions& options);
  /// Prints the reviews of a file in the game's own notation. Nothing for any other file.
  std::optional<Exit> (*review_file)(std::string_view bytes, bool json) = nullptr;
  /// If its reviews are kept and added up. The game must have a notation.
  const Insights* insights = nullptr;
};

/// By its own game's reviewer.
[[nodiscard]] inline Checked<WrittenReview> review_game(const PlayedGame& played,
                                                        const ReviewOptions& options) {
  if (played.kind->reviewer != nullptr) return played.kind->reviewer->review(played, options);
  return refuse(Fault::bad_request, "action.no_judge", {{"game", played.kind->name}});
}

}  // namespace parlour

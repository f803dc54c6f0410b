// Reviews that are worth keeping, and what one person's games come to. The host keeps both a review
// and a digest as text, and never looks inside them.
#pragma once

#include <memory>
#include <span>

#include "games/common/refusal.hpp"

namespace parlour {

/// A digest as one of its players sees it. Each game of the box adds what it needs.
struct SeenGame {
  virtual ~SeenGame() = default;

  std::string opening;  ///< By which lists are narrowed. May be empty.
  bool is_reviewed = false;
};

/// The newest first.
using SeenGames = std::span<const std::shared_ptr<const SeenGame>>;

/// None of these functions searches. A `game` is its `text` in the game's own notation, and its
/// `rules`.
struct Insights {
  /// The service that searches. It takes `game`, the review that is `kept` so far if there is one,
  /// and whether to be `quick`. It gives a longer `kept`, and once that is whole a new `digest`.
  std::string_view service;
  /// The review's `moves` from this one on, as far as it has got, and its `summary` if it is whole.
  /// A review that is damaged, or of other moves, has got nowhere.
  Checked<Json> (*show_review)(const Json& game, std::string_view kept, std::size_t from);
  /// Of a game that has no review yet.
  Checked<std::string> (*digest)(const Json& game);
  /// Null if the digest is damaged.
  std::shared_ptr<const SeenGame> (*see)(std::string id, std::string_view side,
                                         std::string_view digest);
  Checked<Json> (*answer)(SeenGames games, std::string_view topic, const Json& request);
};

}  // namespace parlour

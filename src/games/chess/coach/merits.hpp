// What is good about a line's first move.
#pragma once

#include "games/chess/coach/speaker.hpp"

namespace parlour::chess::coach {

/// The move before a story, if it is known.
struct Prelude {
  Move move = Move::null();
  std::optional<Piece> victim;

  [[nodiscard]] bool is_known() const { return !move.is_null(); }
};

/// Whether all that the hero wins only makes up for what was just taken.
[[nodiscard]] bool only_takes_back(const Story& story, const Prelude& prelude);

/// None unless the engine's score is a draw and its line shows why. The account's sentence is
/// `key`, which has the forms "stalemate", "material", "fifty_moves" and "checks".
[[nodiscard]] std::optional<Account> tell_draw(const Story& story, Score score,
                                               std::string_view key, const Speaker& speaker);

/// None if nothing stands out.
[[nodiscard]] std::optional<Account> tell_merit(const Story& story, Score score,
                                                const Prelude& prelude, const Speaker& speaker);

}  // namespace parlour::chess::coach

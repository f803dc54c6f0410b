// Mates and wins of material, in words.
#pragma once

#include "games/chess/coach/speaker.hpp"

namespace parlour::chess::coach {

/// Whose blow it is: the pupil's, one that the pupil's move lets in, or one that is yet to come.
enum class Stance : std::uint8_t { does, allows, threatens };

/// None unless the story ends in the hero's mate.
[[nodiscard]] std::optional<Account> tell_mate(const Story& story, Stance stance,
                                               const Speaker& speaker);

/// None unless the hero wins material by force.
[[nodiscard]] std::optional<Account> tell_win(const Story& story, Stance stance,
                                              const Speaker& speaker);

/// Sets `won` and `given` to what the hero has at the story's payoff, and `deal` to their form.
Sentence& with_spoils(Sentence& sentence, const Story& story);

}  // namespace parlour::chess::coach

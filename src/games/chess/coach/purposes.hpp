// What a sound move is for, when it neither mates nor wins material.
#pragma once

#include "games/chess/coach/speaker.hpp"

namespace parlour::chess::coach {

/// About the story's first move, from what the board shows. None if nothing stands out.
[[nodiscard]] std::optional<Account> tell_purpose(const Story& story, const Speaker& speaker);

}  // namespace parlour::chess::coach

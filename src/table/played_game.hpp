// Reading a game's record for a review.
#pragma once

#include "games/common/played.hpp"

namespace parlour {

/// Some eight times an ordinary game of Ludo.
constexpr std::size_t most_reviewed_actions = 5000;

/// Whether a file begins as a JSON object does. In other notations a curly bracket opens a comment.
[[nodiscard]] bool may_be_record(std::string_view bytes);

/// Reads a record in any encoding. Its dice are not checked, and it need have no events.
[[nodiscard]] Checked<PlayedGame> read_record(GameKinds kinds, std::string_view bytes);

}  // namespace parlour

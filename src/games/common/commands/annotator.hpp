// For a game that writes its own reviews, where the others give a `Judge` of luck and skill.
#pragma once

#include "games/common/commands/command.hpp"
#include "games/common/played.hpp"

namespace parlour {

/// Each function prints its review, as JSON if asked, or says what is wrong.
struct Annotator {
  std::string_view game;
  Exit (*review_record)(const PlayedGame& played, bool json);
  /// For a file that is not a record. Nothing, and nothing printed, if it is not in the game's own
  /// notation either.
  std::optional<Exit> (*review_notation)(std::string_view bytes, bool json);
};

}  // namespace parlour

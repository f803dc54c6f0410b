// Stores the games of a household's file. Unlike imported copies, they are the household's own
// tables here, and those in play go on.
#pragma once

#include "host/people/household_file.hpp"

namespace parlour {

struct MovedIn {
  std::vector<std::pair<std::string, int>> changed;  ///< Ids, with how many tables each added.
  std::vector<LineProblem> problems;
};

/// `room` is how many more tables the store may have. It may throw `StoreError`.
[[nodiscard]] MovedIn move_games_in(GameKinds kinds, const WithStore& with_store,
                                    const std::string& household,
                                    std::span<const FileContents::GameLine> games,
                                    std::int64_t room, Moment now);

}  // namespace parlour

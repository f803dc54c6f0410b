// The games in a file that someone brings, each checked through the rules.
#pragma once

#include "table/state.hpp"

namespace parlour {

struct GameInFile {
  std::size_t number = 0;  ///< In the file, from 1.
  std::uint64_t line = 0;
  Checked<TableState> game;
  Json warnings;  ///< As a `Scoresheet` has them.
};

[[nodiscard]] Checked<TableState> game_in_record(GameKinds kinds, Json record);

/// Reads records, or a game's own notation, in any encoding, for as long as `take` returns true.
/// A refusal is of the whole file. A game with no date of its own is dated `now`.
Checked<void> read_game_file(GameKinds kinds, std::string_view bytes, Moment now,
                             const std::function<bool(GameInFile)>& take);

/// The end of the last game in the beginning of a file, if the next can be seen to begin; else 0.
[[nodiscard]] std::size_t end_of_whole_games(std::string_view bytes);

}  // namespace parlour

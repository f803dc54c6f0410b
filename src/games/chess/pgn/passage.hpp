// A file is a run of passages: games, and the other text that people put among them.
#pragma once

#include "games/chess/pgn/movetext.hpp"

namespace parlour::chess::pgn {

/// What is kept of a game. Every move is checked either way.
enum class Detail : std::uint8_t { moves, everything };

enum class Passage : std::uint8_t {
  game,
  text,
  text_within_line,  ///< It stops where a game may start in the middle of a line.
};

class PassageReader {
 public:
  explicit PassageReader(Detail detail) : detail_(detail) {}

  /// Reads one passage, which is never empty, from the start of `in`. For a game it fills in
  /// `game`, and `report` with its faults.
  Passage read(Scanner& in, bool mid_line, Game& game, MovetextReport& report);

 private:
  MovetextReport read_game(Scanner& in, bool tagged, Game& game);
  void read_moves(Scanner& in, bool tagged, Game& game, MovetextReport& report);

  Detail detail_;
  std::vector<TagPair> pairs_;
};

}  // namespace parlour::chess::pgn

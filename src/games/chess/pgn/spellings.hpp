// Moves and endings as people type them, beyond what `parse_move` takes.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/chess/pgn/symbols.hpp"
#include "games/chess/rules/position.hpp"

namespace parlour::chess::pgn {

/// What a move in capitals (`BXC3`) or a pawn's capture with no rank (`ed`) could stand for.
[[nodiscard]] std::vector<std::string> usual_spellings(std::string_view word);

struct JoinedMove {
  Move move{};
  std::size_t size = 0;  ///< Zero if there is none.
};

/// The legal move that a word starts with, if a legal reply or a move number is joined on to it.
[[nodiscard]] JoinedMove first_of_joined(const Position& position, std::string_view word);

/// Follows words such as "Black resigns" or "Draw agreed".
class SpokenResult {
 public:
  [[nodiscard]] static bool knows(std::string_view word);
  void hear(std::string_view word, Colour to_move);

  Outcome outcome = Outcome::unknown;

 private:
  std::optional<Colour> named_;
};

}  // namespace parlour::chess::pgn

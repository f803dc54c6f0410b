// Why a game cannot be read, and the limits on one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/chess/notation/fen.hpp"

namespace parlour::chess::pgn {

constexpr std::size_t most_game_bytes = 4'000'000;  ///< As UTF-8.
constexpr std::size_t most_game_moves = 100'000;    ///< Half-moves, with those of variations.
constexpr std::size_t deepest_variation = 1'000;
constexpr std::size_t most_tags = 1'000;
constexpr std::size_t most_warnings = 100;

struct GameFault {
  enum class Kind : std::uint8_t {
    bad_tag,
    other_variant,
    bad_position,
    starts_midway,
    wrong_number,
    after_result,
    not_a_move,
    descriptive,
    two_meanings,
    bad_move,
    null_move_in_check,
    foreign_letter,
    language_in_doubt,
    stray_bracket,
    variation_without_move,
    unclosed_variation,
    unclosed_comment,
    broken_comment,  ///< Only as a warning: where it starts or ends was told from the moves.
    too_deep,        ///< From here on, a limit is at fault.
    too_many_moves,
    too_many_tags,
    too_many_warnings,
    too_long,
  };

  Kind kind;
  std::size_t offset = 0;  ///< From the start of the game.
  std::string word;        ///< The text at fault, as it was written.
  std::string move;        ///< For a `bad_move`: the word in plain English letters.
  Position position;       ///< For a `bad_move`: where it was tried.
  int due_number = 0;      ///< For a `wrong_number`.
  std::uint64_t line = 0;  ///< In the file.
  std::optional<FenFault> fen;
  /// The codes of those in doubt, or else of the one that the game was read in, if not English.
  std::vector<std::string_view> languages;
};

}  // namespace parlour::chess::pgn

// The words of movetext that are not moves, and the typography that moves come in.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace parlour::chess::pgn {

enum class Outcome : std::uint8_t { unknown, white_wins, black_wins, draw };

/// `*`, `1-0`, `0-1` or `1/2-1/2`.
[[nodiscard]] std::string_view marker_of(Outcome outcome);
/// Also `½-½`, `1:0` and the like.
[[nodiscard]] std::optional<Outcome> read_outcome(std::string_view word);

/// Those, and `+/-`, `-:+`, `1-0 ff` and the like, for a game that was not played.
[[nodiscard]] std::optional<Outcome> read_forfeit(std::string_view word);

/// The numeric annotation glyph that a sign such as `!?` or `+-` stands for.
[[nodiscard]] std::optional<std::uint8_t> read_glyph(std::string_view word);
/// How much of the end of a word is a sign of who stands better, as in `Nf3+-`.
[[nodiscard]] std::size_t trailing_glyph_size(std::string_view word);

[[nodiscard]] bool is_null_move(std::string_view word);
/// A word such as `e.p.`, which says only what the position shows anyway.
[[nodiscard]] bool is_redundant(std::string_view word);
/// Whether a word has the shape of a move in any language, legal or not.
[[nodiscard]] bool looks_like_move(std::string_view word);
/// Such as `P-K4` and `NxB`.
[[nodiscard]] bool looks_descriptive(std::string_view word);
/// Such as `NF3`.
[[nodiscard]] bool is_in_capitals(std::string_view word);
/// The word from where it has the shape of a FEN, sound or not. It may be a page's address.
[[nodiscard]] std::string_view fen_in(std::string_view word);
[[nodiscard]] inline bool looks_like_fen(std::string_view word) {
  return !fen_in(word).empty();
}

/// Of the emoji that a text starts with, however many.
[[nodiscard]] std::size_t emoji_size(std::string_view text);
/// Of a word, up to any emoji or markup that is joined on to it.
[[nodiscard]] std::size_t undecorated_size(std::string_view word);

/// With plain dashes and crosses, and Latin letters for the Cyrillic ones that look the same.
[[nodiscard]] std::string in_plain_type(std::string_view word);

}  // namespace parlour::chess::pgn

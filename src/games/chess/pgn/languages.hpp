// The letters that other languages give the pieces.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace parlour::chess::pgn {

/// Languages that share their letters go by the code of one of them.
struct Language {
  std::string_view code;                    ///< ISO 639-1.
  std::array<std::string_view, 5> letters;  ///< King, queen, rook, bishop, knight.
};

/// All but English, the most widely met first.
[[nodiscard]] std::span<const Language> other_languages();

/// The move with English letters, unless it has a capital that the language lacks.
[[nodiscard]] std::optional<std::string> in_english(std::string_view move,
                                                    const Language& language);

/// The piece letter in a move that some language has and English has not, or nothing.
[[nodiscard]] std::string_view foreign_letter_in(std::string_view move);

}  // namespace parlour::chess::pgn

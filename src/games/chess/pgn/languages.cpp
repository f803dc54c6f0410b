#include "games/chess/pgn/languages.hpp"

#include <algorithm>

#include "games/chess/pgn/scanner.hpp"

namespace parlour::chess::pgn {
namespace {

constexpr std::string_view english_letters = "KQRBN";

constexpr auto languages = std::to_array<Language>({
    {"de", {"K", "D", "T", "L", "S"}},  // Also Danish, Norwegian, Swedish and Croatian.
    {"es", {"R", "D", "T", "A", "C"}},  // Also Italian and Catalan.
    {"fr", {"R", "D", "T", "F", "C"}},
    {"nl", {"K", "D", "T", "L", "P"}},
    {"pt", {"R", "D", "T", "B", "C"}},
    {"ru", {"Кр", "Ф", "Л", "С", "К"}},
    {"pl", {"K", "H", "W", "G", "S"}},
    {"cs", {"K", "D", "V", "S", "J"}},  // Also Slovak.
    {"hu", {"K", "V", "B", "F", "H"}},
    {"ro", {"R", "D", "T", "N", "C"}},
    {"tr", {"Ş", "V", "K", "F", "A"}},
    {"fi", {"K", "D", "T", "L", "R"}},
    {"is", {"K", "D", "H", "B", "R"}},
    {"et", {"K", "L", "V", "O", "R"}},
});

bool is_castling_word(std::string_view move) {
  return move.starts_with("O-O") || move.starts_with("OO");
}

}  // namespace

std::span<const Language> other_languages() {
  return languages;
}

std::optional<std::string> in_english(std::string_view move, const Language& language) {
  if (is_castling_word(move)) return std::string(move);
  std::string english;
  while (!move.empty()) {
    const auto letter = std::ranges::find_if(
        language.letters, [&](std::string_view candidate) { return move.starts_with(candidate); });
    if (letter != language.letters.end()) {
      english += english_letters[static_cast<std::size_t>(letter - language.letters.begin())];
      move.remove_prefix(letter->size());
      continue;
    }
    if (is_capital(move.front())) return std::nullopt;
    english += move.front();
    move.remove_prefix(1);
  }
  return english;
}

std::string_view foreign_letter_in(std::string_view move) {
  if (is_castling_word(move)) return {};
  for (const Language& language : languages) {
    for (const std::string_view letter : language.letters) {
      const bool english = english_letters.find(letter) != std::string_view::npos;
      if (!english && move.find(letter) != std::string_view::npos) return letter;
    }
  }
  return {};
}

}  // namespace parlour::chess::pgn

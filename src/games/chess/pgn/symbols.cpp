#include "games/chess/pgn/symbols.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "games/chess/pgn/scanner.hpp"

namespace parlour::chess::pgn {
namespace {

template <typename Meaning>
using Spelling = std::pair<std::string_view, Meaning>;

constexpr auto outcome_spellings = std::to_array<Spelling<Outcome>>({
    {"1-0", Outcome::white_wins},
    {"0-1", Outcome::black_wins},
    {"1/2-1/2", Outcome::draw},
    {"*", Outcome::unknown},
    {"1:0", Outcome::white_wins},
    {"0:1", Outcome::black_wins},
    {"½-½", Outcome::draw},
    {"½:½", Outcome::draw},
    {"1/2", Outcome::draw},
    {"½", Outcome::draw},
    {"1/2:1/2", Outcome::draw},
    {"0.5-0.5", Outcome::draw},
});

constexpr auto glyph_spellings = std::to_array<Spelling<std::uint8_t>>({
    {"!", 1},   {"?", 2},    {"!!", 3}, {"??", 4},  {"!?", 5},   {"?!", 6},  {"‼", 3},
    {"⁇", 4},   {"⁉", 5},    {"⁈", 6},  {"□", 7},   {"=", 10},   {"∞", 13},  {"~", 13},
    {"+=", 14}, {"+/=", 14}, {"⩲", 14}, {"=+", 15}, {"=/+", 15}, {"⩱", 15},  {"+/-", 16},
    {"±", 16},  {"-/+", 17}, {"∓", 17}, {"+-", 18}, {"+--", 18}, {"-+", 19}, {"--+", 19},
    {"⨀", 22},  {"⟳", 32},   {"↑", 36}, {"→", 40},  {"=/∞", 44}, {"⇆", 132}, {"∆", 140},
    {"N", 146}, {"TN", 146},
});

constexpr auto plain_spellings = std::to_array<Spelling<char>>({
    {"‐", '-'},
    {"‑", '-'},
    {"‒", '-'},
    {"–", '-'},
    {"—", '-'},
    {"−", '-'},
    {"×", 'x'},
    {"†", '+'},
    {"‡", '#'},
    {"а", 'a'},
    {"с", 'c'},
    {"е", 'e'},
    {"х", 'x'},
    {"О", 'O'},
});

template <typename Meaning, std::size_t Count>
std::optional<Meaning> meaning_of(std::string_view word,
                                  const std::array<Spelling<Meaning>, Count>& spellings) {
  const auto found = std::ranges::find(spellings, word, &Spelling<Meaning>::first);
  return found == spellings.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace

std::string_view marker_of(Outcome outcome) {
  return std::ranges::find(outcome_spellings, outcome, &Spelling<Outcome>::second)->first;
}

std::optional<Outcome> read_outcome(std::string_view word) {
  return meaning_of(word, outcome_spellings);
}

std::optional<std::uint8_t> read_glyph(std::string_view word) {
  return meaning_of(word, glyph_spellings);
}

std::size_t trailing_glyph_size(std::string_view word) {
  std::size_t longest = 0;
  for (const auto& [sign, glyph] : glyph_spellings) {
    if (!is_letter(sign.front()) && word.ends_with(sign)) longest = std::max(longest, sign.size());
  }
  return longest;
}

bool is_null_move(std::string_view word) {
  while (word.ends_with('+')) word.remove_suffix(1);
  return word == "--" || word == "Z0" || word == "0000" || word == "@@@@";
}

bool is_redundant(std::string_view word) {
  while (word.ends_with('+') || word.ends_with('#') || word.ends_with('.')) word.remove_suffix(1);
  return word.empty() || word == "e.p" || word == "ep" || word == "ch" || word == "mate";
}

bool looks_like_move(std::string_view word) {
  const std::string plain = in_plain_type(word);
  if (plain.starts_with("O-O") || plain.starts_with("0-0")) return true;
  const auto is_file = [](char c) { return c >= 'a' && c <= 'h'; };
  const auto is_rank = [](char c) { return c >= '1' && c <= '8'; };
  // A piece's letter, then squares, and after the last rank only signs or another piece's letter.
  auto at = plain.begin();
  if (at != plain.end() && is_capital(*at)) ++at;
  at = std::find_if(at, plain.end(), is_ascii);
  const auto end = std::find_if_not(at, plain.end(), [&](char c) {
    return is_file(c) || is_rank(c) || c == 'x' || c == '-' || c == ':';
  });
  const bool signs_follow = std::none_of(end, plain.end(), is_digit) && plain.end() - end <= 5;
  return end - at >= 2 && end - at <= 5 && is_file(end[-2]) && is_rank(end[-1]) && signs_follow;
}

bool looks_like_fen(std::string_view word) {
  const auto is_fen_character = [](char c) { return is_letter(c) || is_digit(c) || c == '/'; };
  return std::ranges::count(word, '/') >= 5 && std::ranges::all_of(word, is_fen_character) &&
         std::ranges::any_of(word, is_digit);
}

std::string in_plain_type(std::string_view word) {
  std::string plain;
  while (!word.empty()) {
    const auto* const found =
        is_ascii(word.front())
            ? plain_spellings.end()
            : std::ranges::find_if(plain_spellings, [&](const Spelling<char>& spelling) {
                return word.starts_with(spelling.first);
              });
    const bool known = found != plain_spellings.end();
    plain += known ? found->second : word.front();
    word.remove_prefix(known ? found->first.size() : 1);
  }
  return plain;
}

}  // namespace parlour::chess::pgn

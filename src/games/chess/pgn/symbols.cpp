#include "games/chess/pgn/symbols.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/strings.hpp"
#include "games/chess/notation/written_move.hpp"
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

/// In small letters, without spaces or brackets.
constexpr auto forfeit_spellings = std::to_array<Spelling<Outcome>>({
    {"+/-", Outcome::white_wins},
    {"-/+", Outcome::black_wins},
    {"+:-", Outcome::white_wins},
    {"-:+", Outcome::black_wins},
    {"+-", Outcome::white_wins},
    {"-+", Outcome::black_wins},
    {"+--", Outcome::white_wins},
    {"--+", Outcome::black_wins},
    {"1-0ff", Outcome::white_wins},
    {"0-1ff", Outcome::black_wins},
    {"1-0f", Outcome::white_wins},
    {"0-1f", Outcome::black_wins},
    {"1f-0f", Outcome::white_wins},
    {"0f-1f", Outcome::black_wins},
    {"1-0forfeit", Outcome::white_wins},
    {"0-1forfeit", Outcome::black_wins},
    {"-/-", Outcome::unknown},
    {"-:-", Outcome::unknown},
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

bool is_emoji(char32_t code) {
  const bool figurine = code >= U'♔' && code <= U'♟';
  return (code >= 0x2600 && code <= 0x27bf && !figurine) || (code >= 0x2b00 && code <= 0x2bff) ||
         (code >= 0x1f000 && code <= 0x1faff);
}

/// Phones add it to a sign, to ask for a picture.
constexpr std::string_view emoji_selector = "\uFE0F";

}  // namespace

std::string_view marker_of(Outcome outcome) {
  return std::ranges::find(outcome_spellings, outcome, &Spelling<Outcome>::second)->first;
}

std::optional<Outcome> read_outcome(std::string_view word) {
  return meaning_of(word, outcome_spellings);
}

std::optional<Outcome> read_forfeit(std::string_view word) {
  std::string bare = lower_case(word);
  std::erase_if(bare, [](char c) { return c == ' ' || c == '(' || c == ')'; });
  const auto outcome = read_outcome(bare);
  return outcome ? outcome : meaning_of(bare, forfeit_spellings);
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
  return word.empty() || word == "-" || word == "e.p" || word == "ep" || word == "ch" ||
         word == "mate";
}

bool looks_like_move(std::string_view word) {
  const std::string plain = in_plain_type(word);
  if (plain.starts_with("O-O") || plain.starts_with("0-0")) return true;
  if (parse_move(is_in_capitals(plain) ? lower_case(plain) : plain)) return true;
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

bool looks_descriptive(std::string_view word) {
  constexpr std::string_view men = "PNBRQK";
  const std::size_t sign = word.find_first_of("-x");
  if (sign == 0 || sign == std::string_view::npos || sign + 1 == word.size()) return false;
  return word.substr(0, sign).find_first_not_of("PNBRQKt") == std::string_view::npos &&
         men.find(word[sign + 1]) != std::string_view::npos;
}

bool is_in_capitals(std::string_view word) {
  const auto is_small = [](char c) { return is_letter(c) && !is_capital(c) && c != 'x'; };
  return std::ranges::any_of(word, is_capital) && std::ranges::none_of(word, is_small);
}

std::string_view fen_in(std::string_view word) {
  // In an address, these stand for the spaces between its fields.
  const std::string_view board =
      word.substr(0, std::min(word.find_first_of("_+"), word.find("%20")));
  if (std::ranges::count(board, '/') < 5 || std::ranges::none_of(board, is_digit)) return {};
  const auto is_fen_character = [](char c) { return is_letter(c) || is_digit(c) || c == '/'; };
  if (std::ranges::all_of(board, is_fen_character)) return word;
  std::size_t start = board.find_last_not_of("pnbrqkPNBRQK12345678/") + 1;
  if (start > 0 && board[start - 1] != '=')
    start = std::min(board.find('/', start), board.size() - 1) + 1;
  return std::ranges::count(board.substr(start), '/') == 7 ? word.substr(start) : "";
}

std::size_t emoji_size(std::string_view text) {
  std::size_t size = 0;
  while (size < text.size()) {
    const auto character = first_character(text.substr(size));
    if (!character) break;
    const bool joins = size > 0 && (character->code == U'\uFE0F' || character->code == U'\u200D');
    if (!joins && !is_emoji(character->code)) break;
    size += character->size;
  }
  return size;
}

std::size_t undecorated_size(std::string_view word) {
  word = word.substr(0, word.find_first_of("_`|\"<\\", 1));
  for (std::size_t size = 1; size < word.size(); ++size) {
    if (!is_ascii(word[size]) && emoji_size(word.substr(size, 4)) > 0) return size;
  }
  return word.size();
}

std::string in_plain_type(std::string_view word) {
  std::string plain;
  while (!word.empty()) {
    if (word.starts_with(emoji_selector)) {
      word.remove_prefix(emoji_selector.size());
      continue;
    }
    const auto found =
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

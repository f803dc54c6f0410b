#include "games/chess/pgn/spellings.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "base/strings.hpp"
#include "games/chess/notation/names.hpp"
#include "games/chess/notation/read_move.hpp"
#include "games/chess/pgn/scanner.hpp"

namespace parlour::chess::pgn {
namespace {

constexpr std::size_t longest_move = 8;

constexpr auto result_words = std::to_array<std::string_view>(
    {"white",   "black",     "resigns", "resigned",    "wins",      "won",        "draw",
     "drawn",   "stalemate", "and",     "by",          "on",        "time",       "forfeit",
     "default", "ff",        "agreed",  "resignation", "agreement", "repetition", "checkmate"});

std::string as_result_word(std::string_view word) {
  return lower_case(word.substr(0, word.find_last_not_of('.') + 1));
}

bool starts_with_move(const Position& position, std::string_view text) {
  for (std::size_t size = 2; size <= std::min(longest_move, text.size()); ++size) {
    if (read_move(position, text.substr(0, size))) return true;
  }
  return false;
}

}  // namespace

std::vector<std::string> usual_spellings(std::string_view word) {
  const bool capitals = is_in_capitals(word);
  const std::string move = capitals ? lower_case(word) : std::string(word);
  if (capitals && parse_move(move)) {
    if (move.front() != 'b' || is_digit(move[1])) return {move};
    // A small b is a bishop only where no pawn fits, and capitals do not say even that much.
    return {move, "B" + move.substr(1)};
  }
  const std::size_t to = move.size() > 2 && (move[1] == 'x' || move[1] == ':') ? 2 : 1;
  if (move.size() < 2 || !is_file_letter(move[0]) || !is_file_letter(move[to]) ||
      std::abs(move[0] - move[to]) != 1 || std::ranges::any_of(move, is_digit)) {
    return {};
  }
  std::vector<std::string> captures;
  for (char rank = '1'; rank <= '8'; ++rank) {
    captures.push_back(std::string{move[0], 'x', move[to], rank} + move.substr(to + 1));
  }
  return captures;
}

JoinedMove first_of_joined(const Position& position, std::string_view word) {
  for (std::size_t size = std::min(longest_move, word.size() - 1); size >= 2; --size) {
    const FoundMove first = read_move(position, word.substr(0, size));
    if (!first) continue;
    const std::size_t end = size + (word[size] == '-' || word[size] == '.' ? 1 : 0);
    const std::string_view rest = word.substr(end);
    const std::size_t digits = rest.find_first_not_of("0123456789");
    const bool numbered = digits > 0 && digits < rest.size() && rest[digits] == '.';
    if (numbered || starts_with_move(position.after(first.move), rest)) return {first.move, end};
  }
  return {};
}

bool SpokenResult::knows(std::string_view word) {
  return std::ranges::count(result_words, as_result_word(word)) > 0;
}

void SpokenResult::hear(std::string_view word, Colour to_move) {
  const auto win_for = [](Colour colour) {
    return colour == Colour::white ? Outcome::white_wins : Outcome::black_wins;
  };
  const std::string said = as_result_word(word);
  if (said == "white") named_ = Colour::white;
  if (said == "black") named_ = Colour::black;
  if (said == "resigns" || said == "resigned")
    outcome = win_for(opponent(named_.value_or(to_move)));
  if ((said == "wins" || said == "won") && named_) outcome = win_for(*named_);
  if (said == "draw" || said == "drawn" || said == "stalemate") outcome = Outcome::draw;
}

}  // namespace parlour::chess::pgn

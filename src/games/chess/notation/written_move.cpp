#include "games/chess/notation/written_move.hpp"

#include <algorithm>

#include "games/chess/notation/names.hpp"

namespace parlour::chess {
namespace {

constexpr std::size_t figurine_bytes = 3;

bool take_front(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

bool take_back(std::string_view& text, std::string_view suffix) {
  if (!text.ends_with(suffix)) return false;
  text.remove_suffix(suffix.size());
  return true;
}

/// A hyphen, or what a word processor makes of one.
bool take_dash(std::string_view& text) {
  return take_back(text, "-") || take_back(text, "–") || take_back(text, "—") ||
         take_back(text, "‑");
}

void drop_marks(std::string_view& text) {
  const auto is_mark = [](char c) {
    return c == '+' || c == '#' || c == '!' || c == '?' || c == ' ';
  };
  while (!text.empty() && is_mark(text.back())) text.remove_suffix(1);
}

/// U+2654 to U+265F: White's six pieces from the king down, then Black's.
std::optional<Piece> figurine(std::string_view text) {
  if (text.size() < figurine_bytes || !text.starts_with("\xe2\x99")) return std::nullopt;
  const int place = static_cast<unsigned char>(text[2]) - 0x94;
  if (place < 0 || place >= 12) return std::nullopt;
  return static_cast<Piece>(5 - place % 6);
}

std::optional<Wing> castling_wing(std::string_view text) {
  int noughts = 0;
  do {
    if (!take_back(text, "O") && !take_back(text, "0") && !take_back(text, "o"))
      return std::nullopt;
    ++noughts;
  } while (take_dash(text) || !text.empty());
  if (noughts != 2 && noughts != 3) return std::nullopt;
  return noughts == 2 ? Wing::king : Wing::queen;
}

std::optional<Piece> take_promotion(std::string_view& text) {
  const bool bracketed = take_back(text, ")");
  if (text.size() < figurine_bytes) return std::nullopt;
  auto piece = piece_lettered(text.back());
  const std::size_t length = piece ? 1 : figurine_bytes;
  if (!piece) piece = figurine(text.substr(text.size() - figurine_bytes));
  if (!piece) return std::nullopt;
  text.remove_suffix(length);
  if (bracketed && !take_back(text, "(")) return std::nullopt;
  if (!take_back(text, "=")) take_back(text, "/");
  return piece;
}

/// Leaves the text ending in its destination.
bool take_ending(std::string_view& text, WrittenMove& move) {
  drop_marks(text);
  if (take_back(text, "e.p.") || take_back(text, "e.p") || take_back(text, "ep")) drop_marks(text);
  if (text.empty() || is_rank_digit(text.back())) return true;
  move.castling = castling_wing(text);
  if (!move.castling) move.promotion = take_promotion(text);
  return move.castling || move.promotion;
}

/// All that comes before the destination.
bool read_opening_part(std::string_view text, WrittenMove& move) {
  if (text.empty()) return true;
  move.captures =
      take_back(text, "x") || take_back(text, ":") || take_back(text, "X") || take_back(text, "×");
  if (!move.captures && text.size() > 1 && !take_dash(text)) take_back(text, " ");
  move.may_be_bishop = text == "b";
  if (!text.empty() && is_rank_digit(text.back())) {
    move.origins &= rank_squares(text.back() - '1');
    text.remove_suffix(1);
  }
  if (!text.empty() && is_file_letter(text.back())) {
    move.origins &= file_squares(text.back() - 'a');
    text.remove_suffix(1);
  }
  if (text.empty()) return true;
  if (text.size() == 1) {
    move.piece = piece_lettered(text.front());
    return move.piece.has_value();
  }
  move.piece = figurine(text);
  text.remove_prefix(std::min(figurine_bytes, text.size()));
  // Phones follow the black pawn with a mark that chooses between text and emoji.
  if (!take_front(text, "\ufe0e")) take_front(text, "\ufe0f");
  return move.piece && text.empty();
}

}  // namespace

std::optional<WrittenMove> parse_move(std::string_view text) {
  WrittenMove move;
  if (text.size() < 2) return std::nullopt;
  if (!is_rank_digit(text.back())) {
    if (!take_ending(text, move) || text.size() < 2) return std::nullopt;
    if (move.castling) return move;
  }
  const auto to = read_square(text.substr(text.size() - 2));
  text.remove_suffix(2);
  if (!to || !read_opening_part(text, move)) return std::nullopt;
  move.to = *to;
  return move;
}

}  // namespace parlour::chess

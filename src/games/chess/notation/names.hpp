// Squares, colours and pieces as FEN, SAN, UCI and the catalogue spell them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "games/chess/rules/types.hpp"

namespace parlour::chess {

constexpr bool is_file_letter(char letter) {
  return letter >= 'a' && letter <= 'h';
}
constexpr bool is_rank_digit(char digit) {
  return digit >= '1' && digit <= '8';
}
constexpr char file_letter(Square square) {
  return static_cast<char>('a' + file_of(square));
}
constexpr char rank_digit(Square square) {
  return static_cast<char>('1' + rank_of(square));
}

inline std::string name_of(Square square) {
  return {file_letter(square), rank_digit(square)};
}

constexpr std::string_view name_of(Colour colour) {
  return colour == Colour::white ? "white" : "black";
}

constexpr std::string_view name_of(Piece piece) {
  constexpr std::array<std::string_view, 6> names{"pawn", "knight", "bishop",
                                                  "rook", "queen",  "king"};
  return names[index_of(piece)];
}

constexpr std::optional<Square> read_square(std::string_view text) {
  if (text.size() != 2 || !is_file_letter(text[0]) || !is_rank_digit(text[1])) return std::nullopt;
  return square_at(text[0] - 'a', text[1] - '1');
}

/// A capital for White, as in FEN.
constexpr char letter_of(Piece piece, Colour colour = Colour::white) {
  return (colour == Colour::white ? "PNBRQK" : "pnbrqk")[index_of(piece)];
}

/// In either case.
constexpr std::optional<Piece> piece_lettered(char letter) {
  switch (letter | ('a' - 'A')) {
    case 'p': return Piece::pawn;
    case 'n': return Piece::knight;
    case 'b': return Piece::bishop;
    case 'r': return Piece::rook;
    case 'q': return Piece::queen;
    case 'k': return Piece::king;
    default: return std::nullopt;
  }
}

}  // namespace parlour::chess

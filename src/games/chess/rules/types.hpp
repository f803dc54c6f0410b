// Colours, pieces and squares, as types that cannot be mixed up.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace parlour::chess {

enum class Colour : std::uint8_t { white, black };
enum class Piece : std::uint8_t { pawn, knight, bishop, rook, queen, king };

/// The two sides of the board on which a king can castle.
enum class Wing : std::uint8_t { king, queen };

// clang-format off
enum class Square : std::uint8_t {
  a1, b1, c1, d1, e1, f1, g1, h1,
  a2, b2, c2, d2, e2, f2, g2, h2,
  a3, b3, c3, d3, e3, f3, g3, h3,
  a4, b4, c4, d4, e4, f4, g4, h4,
  a5, b5, c5, d5, e5, f5, g5, h5,
  a6, b6, c6, d6, e6, f6, g6, h6,
  a7, b7, c7, d7, e7, f7, g7, h7,
  a8, b8, c8, d8, e8, f8, g8, h8,
};
// clang-format on

inline constexpr std::array colours{Colour::white, Colour::black};
inline constexpr std::array every_piece{Piece::pawn, Piece::knight, Piece::bishop,
                                        Piece::rook, Piece::queen,  Piece::king};

constexpr std::size_t index_of(Colour colour) {
  return static_cast<std::size_t>(colour);
}
constexpr std::size_t index_of(Piece piece) {
  return static_cast<std::size_t>(piece);
}
constexpr std::size_t index_of(Square square) {
  return static_cast<std::size_t>(square);
}

constexpr Colour opponent(Colour colour) {
  return static_cast<Colour>(index_of(colour) ^ 1);
}

/// Files and ranks count from 0.
constexpr Square square_at(int file, int rank) {
  return static_cast<Square>(rank * 8 + file);
}
constexpr int file_of(Square square) {
  return static_cast<int>(square) & 7;
}
constexpr int rank_of(Square square) {
  return static_cast<int>(square) >> 3;
}

/// A rank counted from this colour's own end of the board.
constexpr int rank_for(Colour colour, int rank) {
  return colour == Colour::white ? rank : 7 - rank;
}

/// A step is 1 along a rank and 8 along a file. The caller keeps to the board.
constexpr Square operator+(Square square, int step) {
  return static_cast<Square>(static_cast<int>(square) + step);
}
constexpr Square operator-(Square square, int step) {
  return square + -step;
}
constexpr int forward(Colour colour) {
  return colour == Colour::white ? 8 : -8;
}

/// In king's moves.
constexpr int distance(Square a, Square b) {
  const auto gap = [](int x, int y) { return x > y ? x - y : y - x; };
  const int files = gap(file_of(a), file_of(b));
  const int ranks = gap(rank_of(a), rank_of(b));
  return files > ranks ? files : ranks;
}

}  // namespace parlour::chess

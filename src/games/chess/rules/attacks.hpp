// The squares that each piece attacks. All tables are small, and made at compile time.
#pragma once

#include "games/chess/rules/bitboard.hpp"

namespace parlour::chess {

/// What lies around a square on an empty board. No set holds the square itself.
struct alignas(64) Surroundings {
  Bitboard file;
  Bitboard rank;
  Bitboard rising;   ///< The diagonal that runs like a1-h8.
  Bitboard falling;  ///< The diagonal that runs like a8-h1.
  Bitboard straight;
  Bitboard diagonal;
  Bitboard knight;
  Bitboard king;
};

/// Where a piece must stand to attack a king, or any square that it could step or castle over.
struct alignas(32) Approaches {
  Bitboard knight;
  Bitboard diagonal;
  Bitboard straight;
};

namespace detail {

struct AttackTables {
  std::array<Surroundings, 64> around;
  std::array<Approaches, 64> approaches;
  /// By a slider's place in its line, and the six inner squares of that line.
  std::array<std::array<Bitboard, 64>, 8> across_files;
  std::array<std::array<Bitboard, 64>, 8> along_a_file;
  std::array<std::array<Bitboard, 64>, 64> between;
  std::array<std::array<Bitboard, 64>, 64> line;
};

extern const AttackTables attack_tables;

/// A line with one square on each file collapses into the top rank when multiplied by a file.
constexpr std::size_t inner_files(Bitboard line) {
  return (line * file_squares(1)) >> 58;
}

/// The a-file collapses likewise when multiplied by the diagonal c2-h7.
constexpr std::size_t inner_ranks(Bitboard a_file) {
  return ((a_file & 0x0001010101010100) * 0x0080402010080400) >> 58;
}

inline Bitboard slide_across(Square from, Bitboard line, Bitboard occupied) {
  return attack_tables.across_files[file_of(from)][inner_files(line & occupied)] & line;
}

}  // namespace detail

inline const Surroundings& around(Square square) {
  return detail::attack_tables.around[index_of(square)];
}

inline const Approaches& approaches_to(Square king) {
  return detail::attack_tables.approaches[index_of(king)];
}

/// The squares strictly between two that share a line, or none.
inline Bitboard between(Square a, Square b) {
  return detail::attack_tables.between[index_of(a)][index_of(b)];
}

/// The whole line through two squares, from edge to edge, or none.
inline Bitboard line_through(Square a, Square b) {
  return detail::attack_tables.line[index_of(a)][index_of(b)];
}

constexpr Bitboard pawn_attacks(Colour colour, Bitboard pawns) {
  return shifted(pawns & ~file_squares(0), forward(colour) - 1) |
         shifted(pawns & ~file_squares(7), forward(colour) + 1);
}

inline Bitboard knight_attacks(Square from) {
  return around(from).knight;
}

inline Bitboard king_attacks(Square from) {
  return around(from).king;
}

inline Bitboard bishop_attacks(Square from, Bitboard occupied) {
  return detail::slide_across(from, around(from).rising, occupied) |
         detail::slide_across(from, around(from).falling, occupied);
}

inline Bitboard rook_attacks(Square from, Bitboard occupied) {
  const int file = file_of(from);
  const auto& on_a_file = detail::attack_tables.along_a_file[rank_of(from)];
  return detail::slide_across(from, around(from).rank, occupied) |
         (on_a_file[detail::inner_ranks(occupied >> file)] << file);
}

inline Bitboard attacks(Colour colour, Piece piece, Square from, Bitboard occupied) {
  switch (piece) {
    case Piece::pawn: return pawn_attacks(colour, bit(from));
    case Piece::knight: return knight_attacks(from);
    case Piece::bishop: return bishop_attacks(from, occupied);
    case Piece::rook: return rook_attacks(from, occupied);
    case Piece::queen: return bishop_attacks(from, occupied) | rook_attacks(from, occupied);
    case Piece::king: break;
  }
  return king_attacks(from);
}

}  // namespace parlour::chess

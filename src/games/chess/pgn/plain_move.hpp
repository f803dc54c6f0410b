// A short cut for the nineteen moves in twenty that are plain SAN and fit only one piece. Whatever
// it finds, `read_move` finds too. It is written without branches, since which piece moves next is
// just what a processor cannot guess.
#pragma once

#include <bit>
#include <cstring>
#include <string_view>

#include "games/chess/notation/names.hpp"
#include "games/chess/rules/board.hpp"

namespace parlour::chess::pgn {

struct PlainMove {
  Move move{};
  std::size_t size = 0;  ///< Of its text. Zero if the short cut does not apply.
};

namespace detail {

constexpr Bitboard all_if(bool condition) {
  return -static_cast<Bitboard>(condition);
}

/// The piece that a capital names. Anything else is taken for a pawn's file.
inline constexpr auto piece_by_initial = [] {
  std::array<Piece, 256> pieces{};
  for (const Piece piece : every_piece)
    pieces[static_cast<unsigned char>(letter_of(piece))] = piece;
  return pieces;
}();

/// The squares of the file or rank that a character names.
inline constexpr auto line_by_name = [] {
  std::array<Bitboard, 256> lines{};
  for (int line = 0; line < 8; ++line) {
    lines['a' + line] = file_squares(line);
    lines['1' + line] = rank_squares(line);
  }
  return lines;
}();

/// Where a pawn would come from, leaving out en passant and promotion.
inline Bitboard pawn_origins(const Board& board, Square to, bool captures) {
  const Bitboard target = bit(to) & ~(rank_squares(0) | rank_squares(7));
  const int back = board.turn == Colour::white ? -8 : 8;
  const Bitboard behind = std::rotl(target, back);
  const Bitboard crossed = behind & ~board.occupied() & rank_squares(rank_for(board.turn, 2));
  const Bitboard beside = ((behind & ~file_squares(0)) >> 1) | ((behind & ~file_squares(7)) << 1);
  const bool taken = holds(board.occupied(), to);
  return (beside & all_if(captures && taken)) |
         ((behind | std::rotl(crossed, back)) & all_if(!captures && !taken));
}

inline Bitboard origins_of(const Board& board, Piece piece, Square to, bool captures) {
  const Bitboard diagonal = bishop_attacks(to, board.occupied());
  const Bitboard straight = rook_attacks(to, board.occupied());
  const std::array by_piece{pawn_origins(board, to, captures),
                            knight_attacks(to),
                            diagonal,
                            straight,
                            diagonal | straight,
                            king_attacks(to)};
  return by_piece[index_of(piece)] & board.pieces(board.turn, piece) &
         all_if(!holds(board.pieces(board.turn), to));
}

}  // namespace detail

/// The move that `text` starts with, which must be followed by a space, `!` or `)`.
[[gnu::flatten]] inline PlainMove read_plain_move(const Board& board, std::string_view text) {
  using namespace detail;
  std::uint64_t bytes = 0;
  if (std::endian::native != std::endian::little || text.size() < sizeof bytes) return {};
  std::memcpy(&bytes, text.data(), sizeof bytes);
  constexpr std::uint64_t ones = 0x0101010101010101;
  const auto size =
      static_cast<std::size_t>(std::countr_zero((bytes - ones * '0') & (ones << 7))) / 8;
  if (size < 2 || size > 5) return {};
  const auto at = [&](std::size_t index) {
    return static_cast<unsigned char>(bytes >> (8 * (index % 8)));
  };

  // `+` and `#` differ in one bit.
  const std::size_t end = size + static_cast<std::size_t>((at(size) | 8) == '+');
  const unsigned file = at(size - 2) - 'a';
  const unsigned rank = at(size - 1) - '1';
  const bool captures = (size > 2) & (at(size - 3) == 'x');
  const std::size_t lead = size - 2 - static_cast<std::size_t>(captures);
  const Piece piece = piece_by_initial[at(0)];
  const bool pawn = piece == Piece::pawn;
  const Bitboard named =
      (line_by_name[at(0)] &
       all_if(pawn & (at(0) >= 'a') & (lead == static_cast<std::size_t>(captures)))) |
      all_if(!pawn & (lead == 1)) | (line_by_name[at(1)] & all_if(!pawn & (lead == 2)));
  if ((file | rank) > 7 || (at(end) > '!' && at(end) != ')')) return {};

  const Square to = square_at(static_cast<int>(file), static_cast<int>(rank));
  const Bitboard origins = origins_of(board, piece, to, captures) & named;
  if (origins == 0 || several(origins)) return {};
  const Square from = first(origins);
  const bool double_step = pawn & ((index_of(from) ^ index_of(to)) == 16);
  const auto kind = index_of(piece) + static_cast<std::size_t>(Move::Kind::double_step) *
                                          static_cast<std::size_t>(double_step);
  const Move move(static_cast<Move::Kind>(kind), from, to);
  if (board.checkers_after(move) != 0) return {};
  return {move, end};
}

}  // namespace parlour::chess::pgn

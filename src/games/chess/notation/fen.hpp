#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "games/chess/rules/position.hpp"

namespace parlour::chess {

constexpr int largest_fen_counter = 1'000'000'000;

struct FenFault {
  enum class Kind : std::uint8_t {
    empty,
    rank_count,   ///< `number` is how many there are.
    rank_length,  ///< `number` is the rank, from 1.
    piece_letter,
    turn,
    castling,
    en_passant,
    counter,
    extra_field,
    nonsense,
  };

  Kind kind;
  std::string text;  ///< The part at fault, as it was written.
  int number = 0;
  Nonsense nonsense{};
};

/// Reads FEN, and in Chess960 X-FEN and Shredder-FEN too. The last fields may be missing.
[[nodiscard]] std::variant<Position, FenFault> read_fen(std::string_view text,
                                                        Variant variant = {});

/// X-FEN names a castling rook by its file only where it is not the outermost; Shredder always.
enum class CastlingLetters : std::uint8_t { x_fen, shredder };

[[nodiscard]] std::string write_fen(const Position& position,
                                    CastlingLetters letters = CastlingLetters::x_fen);

}  // namespace parlour::chess

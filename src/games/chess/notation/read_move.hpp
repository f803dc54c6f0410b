// From a move's text to the legal move that it means, without listing moves or allocating.
// chess/notation/illegal.hpp says in full why there is none.
#pragma once

#include "games/chess/notation/written_move.hpp"
#include "games/chess/rules/position.hpp"

namespace parlour::chess {

enum class MoveFault : std::uint8_t { none, unreadable, illegal, ambiguous };

struct FoundMove {
  Move move = Move::null();
  MoveFault fault = MoveFault::none;

  explicit operator bool() const { return fault == MoveFault::none; }
};

[[nodiscard]] FoundMove read_move(const Position& position, std::string_view text);
[[nodiscard]] FoundMove find_move(const Position& position, WrittenMove written);

/// Fills in what the text leaves to the board: the piece, a pawn's file, and whether a king's move
/// from square to square is castling.
[[nodiscard]] WrittenMove settle(const Position& position, WrittenMove written);

/// The mover's pieces that fit a settled move and can make it, if their king's safety is ignored.
[[nodiscard]] Bitboard pieces_reaching(const Board& board, const WrittenMove& settled);

/// The move that one of those pieces would make.
[[nodiscard]] Move move_from(const Board& board, const WrittenMove& settled, Square from);

}  // namespace parlour::chess

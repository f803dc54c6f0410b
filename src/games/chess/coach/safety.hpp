// Which pieces are safe where they stand, judged without a search.
#pragma once

#include <vector>

#include "games/chess/rules/position.hpp"

namespace parlour::chess::coach {

/// As a beginner counts them. The king outranks all.
constexpr int points(Piece piece) {
  constexpr std::array by_piece{1, 3, 3, 5, 9, 99};
  return by_piece[index_of(piece)];
}

/// How many points one side is ahead.
[[nodiscard]] int lead_of(const Board& board, Colour colour);

// Each of these takes an occupied square.
[[nodiscard]] int points_on(const Board& board, Square square);
[[nodiscard]] Bitboard reach_of(const Board& board, Square square);
[[nodiscard]] Bitboard attackers_of(const Board& board, Square square);
/// A guard may stand behind an attacker, since that leaves the line when it takes.
[[nodiscard]] bool is_guarded(const Board& board, Square square);
/// Attacked, and either unguarded or worth more than an attacker.
[[nodiscard]] bool is_exposed(const Board& board, Square square);
/// The cheapest piece that could take it at a profit, whoever is to move.
[[nodiscard]] std::optional<Square> taker_of(const Board& board, Square square);

/// One side's pieces that could be taken at a profit.
[[nodiscard]] Bitboard loose_pieces(const Board& board, Colour colour);

/// Whether the reply to a move takes a piece, and the exchange on that square leaves it well over a
/// pawn more than the move gained. Both are legal.
[[nodiscard]] bool wins_piece(const Position& position, Move move, Move reply);

/// The set must not be empty.
[[nodiscard]] Square dearest(const Board& board, Bitboard pieces);

/// A piece that attacks one enemy, with another straight behind it.
struct Lineup {
  Square attacker;
  Square front;
  Square rear;
};

[[nodiscard]] std::vector<Lineup> lineups(const Board& board, Colour attacker);

}  // namespace parlour::chess::coach

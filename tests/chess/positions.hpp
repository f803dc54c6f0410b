// Positions for the chess tests.
#pragma once

#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "games/chess/notation/fen.hpp"
#include "games/chess/rules/moves.hpp"

namespace parlour::chess {

constexpr std::string_view kiwipete =
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

inline Position position_of(std::string_view fen, Variant variant = {}) {
  return std::get<Position>(read_fen(fen, variant));
}

/// Random, but with a taste for castling, double steps and en passant, which chance seldom finds.
inline Move random_move(const MoveList& moves, Random& random) {
  for (const Move move : moves) {
    if ((move.is_castling() || move.is_en_passant()) && random.below(3) == 0) return move;
  }
  const Move move = moves[random.below(static_cast<int>(moves.size()))];
  const bool spoils_castling = move.piece() == Piece::king || move.piece() == Piece::rook;
  return spoils_castling ? moves[random.below(static_cast<int>(moves.size()))] : move;
}

struct RandomGame {
  std::vector<Position> positions;
  std::vector<Move> moves;  ///< One fewer.
};

inline RandomGame random_game(std::uint64_t seed, Variant variant, std::size_t plies) {
  Random random(seed);
  const int start = variant.chess960 ? random.below(chess960_starts) : ordinary_start;
  RandomGame game{{Position::opening(variant, start)}};
  while (game.moves.size() < plies) {
    const MoveList moves = legal_moves(game.positions.back());
    if (moves.empty()) break;
    game.moves.push_back(random_move(moves, random));
    game.positions.push_back(game.positions.back().after(game.moves.back()));
  }
  return game;
}

/// Pieces thrown on the board: full of pins, checks and odd castling that play would never reach.
inline Position scattered_position(Random& random) {
  for (;;) {
    Board board{.turn = colours[random.below(2)]};
    const auto scatter = [&](Colour colour, Piece piece, Bitboard room) {
      const Square square = square_at(random.below(8), random.below(8));
      const Square placed =
          holds(room, square) ? square : square_at(file_of(square), rank_of(first(room)));
      if (!holds(board.occupied(), placed)) board.toggle(colour, piece, bit(placed));
    };
    for (const Colour colour : colours) {
      scatter(colour, Piece::king, random.below(2) == 0 ? back_rank(colour) : every_square);
      scatter(colour, Piece::rook, back_rank(colour));
      for (int left = random.below(4); left > 0; --left) {
        scatter(colour, Piece::pawn, rank_squares(rank_for(board.turn, 4)));
      }
      for (int left = random.below(9); left > 0; --left) {
        scatter(colour, every_piece[random.below(5)], every_square);
      }
    }
    board.castling_rooks = every_square;
    board.passed = bit(square_at(random.below(8), rank_for(board.turn, 5)));
    const auto checked = Position::from({board}, {.chess960 = true});
    if (const auto* position = std::get_if<Position>(&checked)) return *position;
  }
}

}  // namespace parlour::chess

#include "games/chess/engine/simple_evaluation.hpp"

#include <algorithm>
#include <cstdlib>

#include "games/chess/rules/material.hpp"

namespace parlour::chess {

// As `chess-net tune` prints them.
// clang-format off
const SimpleWeights tuned_weights{{
    {90, 112}, {302, 325}, {318, 342}, {449, 555}, {854, 1030},
    {0, 0}, {7, 7}, {2, 4}, {0, 2}, {-5, 16}, {-2, 5},
    {5, 6}, {5, 4}, {2, 4}, {1, 9},
    {-8, 6}, {-3, 4}, {7, 19}, {5, 54}, {19, 111}, {25, 181},
    {21, -6}, {33, 2}, {8, -1}, {-5, 0},
    {0, 3}, {22, -14}, {-13, -19}, {-8, -10}, {-6, 6},
    {9, 52}, {18, 14}, {12, -2}, {15, -6}, {-17, 9}, {10, 0},
}};
// clang-format on

namespace {

constexpr int full_phase = 24;

/// From 0 in a corner to 6 in the middle.
int centrality(Square square) {
  return std::min(file_of(square), 7 - file_of(square)) +
         std::min(rank_of(square), 7 - rank_of(square));
}

int steps_between(Square a, Square b) {
  return std::abs(file_of(a) - file_of(b)) + std::abs(rank_of(a) - rank_of(b));
}

Bitboard ranks_ahead(Colour us, Square square) {
  return us == Colour::white ? every_square << 8 << (8 * rank_of(square))
                             : ~(every_square << (8 * rank_of(square)));
}

Score piece_material(const Board& board, Colour us) {
  Score total = 0;
  for (const Piece piece : {Piece::knight, Piece::bishop, Piece::rook, Piece::queen}) {
    total += worth(piece) * count(board.pieces(us, piece));
  }
  return total;
}

Tapered judge_pawns(const Board& board, Colour us, const SimpleWeights& weights) {
  constexpr Bitboard centre =
      (file_squares(3) | file_squares(4)) & (rank_squares(3) | rank_squares(4));
  const Bitboard ours = board.pieces(us, Piece::pawn);
  const Bitboard theirs = board.pieces(opponent(us), Piece::pawn);
  Tapered total;
  for (const Square pawn : SquaresOf(ours)) {
    const int rank = rank_for(us, rank_of(pawn));
    const Bitboard file = file_squares(file_of(pawn));
    const Bitboard beside = ((file & ~file_squares(0)) >> 1) | ((file & ~file_squares(7)) << 1);
    const Bitboard ahead = ranks_ahead(us, pawn);
    total += weights[material_term];
    total += weights[pawn_rank_term] * rank;
    if (holds(centre, pawn)) total += weights[centre_pawn_term];
    if ((ours & file & ahead) != 0) total += weights[doubled_pawn_term];
    if ((ours & beside) == 0) total += weights[isolated_pawn_term];
    if ((theirs & (file | beside) & ahead) == 0) {
      total += weights[passed_pawn_term + rank - 1];
    }
  }
  return total;
}

Tapered judge_pieces(const Board& board, Colour us, const SimpleWeights& weights) {
  const Colour them = opponent(us);
  const Bitboard safe = ~board.pieces(us) & ~pawn_attacks(them, board.pieces(them, Piece::pawn));
  const Bitboard their_court = king_attacks(board.king(them));
  Tapered total;
  for (const Piece piece : {Piece::knight, Piece::bishop, Piece::rook, Piece::queen}) {
    for (const Square square : SquaresOf(board.pieces(us, piece))) {
      const Bitboard reach = attacks(us, piece, square, board.occupied());
      total += weights[material_term + index_of(piece)];
      total += weights[centre_term + index_of(piece)] * (centrality(square) - 3);
      total += weights[mobility_term + index_of(piece) - 1] * (count(reach & safe) - 4);
      if ((reach & their_court) != 0)
        total += weights[king_attack_term] * count(reach & their_court);
      if (piece <= Piece::bishop && holds(back_rank(us), square))
        total += weights[undeveloped_term];
      if (piece == Piece::rook && (around(square).file & board.pieces(us, Piece::pawn)) == 0) {
        total += weights[open_file_term];
      }
    }
  }
  if (several(board.pieces(us, Piece::bishop))) total += weights[bishop_pair_term];
  return total;
}

Tapered judge_king(const Board& board, Colour us, const SimpleWeights& weights) {
  const Square king = board.king(us);
  const Bitboard front = king_attacks(king) & ranks_ahead(us, king);
  const Bitboard shelter = (front | shifted(front, forward(us))) & board.pieces(us, Piece::pawn);
  Tapered total = weights[king_file_term + std::min(file_of(king), 7 - file_of(king))];
  total += weights[king_rank_term] * rank_for(us, rank_of(king));
  total += weights[shelter_term] * std::min(count(shelter), 3);
  total += weights[centre_term + index_of(Piece::king)] * centrality(king);
  return total;
}

Score judge_side(const Board& board, Colour us, int phase, const SimpleWeights& weights) {
  Tapered total = judge_pawns(board, us, weights);
  total += judge_pieces(board, us, weights);
  total += judge_king(board, us, weights);
  if (us == board.turn) total += weights[tempo_term];
  return (total.early * phase + total.late * (full_phase - phase)) / full_phase;
}

/// Against a bare king all that counts is to drive it to a corner, with our own king close behind.
Score judge_hunter(const Board& board, Colour hunter) {
  const Square prey = board.king(opponent(hunter));
  Score cornered = 16 * (6 - centrality(prey));
  const Bitboard bishops = board.pieces(Piece::bishop);
  if (board.straight_sliders() == 0 && count(bishops) == 1) {
    // A bishop mates only in a corner of its own colour.
    const int file = (bishops & light_squares) != 0 ? 7 - file_of(prey) : file_of(prey);
    cornered += 24 * std::abs(7 - file - rank_of(prey));
  }
  const Score pawns = judge_pawns(board, hunter, tuned_weights).late;
  return worth(Piece::rook) + piece_material(board, hunter) + pawns + cornered +
         8 * (14 - steps_between(board.king(hunter), prey));
}

bool is_hunting(const Board& board, Colour us) {
  return !several(board.pieces(opponent(us))) && piece_material(board, us) >= worth(Piece::rook) &&
         !is_mate_unforceable(board) && !is_insufficient_material(board);
}

/// With no pawns, a lead of a minor piece or less seldom wins.
bool is_lead_idle(const Board& board, Colour leader) {
  return board.pieces(leader, Piece::pawn) == 0 &&
         piece_material(board, leader) - piece_material(board, opponent(leader)) <=
             worth(Piece::bishop);
}

}  // namespace

std::optional<Score> judge_hunt(const Board& board) {
  if (is_hunting(board, board.turn)) return judge_hunter(board, board.turn);
  if (is_hunting(board, opponent(board.turn))) return -judge_hunter(board, opponent(board.turn));
  return std::nullopt;
}

Score simple_evaluation(const Board& board, const SimpleWeights& weights) {
  const Colour us = board.turn;
  const Colour them = opponent(us);
  if (is_mate_unforceable(board)) return 0;
  if (const auto hunt = judge_hunt(board)) return *hunt;

  const int phase =
      std::min(count(board.pieces(Piece::knight) | board.pieces(Piece::bishop)) +
                   2 * count(board.pieces(Piece::rook)) + 4 * count(board.pieces(Piece::queen)),
               full_phase);
  const Score lead =
      judge_side(board, us, phase, weights) - judge_side(board, them, phase, weights);
  return is_lead_idle(board, lead > 0 ? us : them) ? lead / 4 : lead;
}

}  // namespace parlour::chess

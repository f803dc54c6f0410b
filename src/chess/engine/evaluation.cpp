#include "chess/engine/evaluation.hpp"

#include <algorithm>
#include <cstdlib>

#include "chess/rules/material.hpp"

namespace parlour::chess {
namespace {

/// A term's worth with all the pieces on, and with none. The two are blended by what is left.
struct Tapered {
  Score early = 0;
  Score late = 0;

  constexpr void operator+=(Tapered other) {
    early += other.early;
    late += other.late;
  }
  constexpr Tapered operator*(int times) const { return {early * times, late * times}; }
};

constexpr int full_phase = 24;
constexpr std::array<Tapered, 6> per_step_to_centre{
    {{0, 0}, {8, 6}, {3, 3}, {0, 0}, {0, 4}, {0, 9}}};
constexpr std::array<Tapered, 6> per_free_square{{{0, 0}, {4, 3}, {4, 4}, {2, 4}, {1, 2}, {0, 0}}};
constexpr std::array<Score, 8> passed_pawn_by_rank{0, 6, 10, 20, 38, 66, 110, 0};
constexpr std::array<Score, 8> king_by_file{18, 28, 16, -8, 0, -6, 30, 20};
constexpr Tapered pawn_extra{-10, 12};
constexpr Tapered centre_pawn{22, 0};
constexpr Tapered doubled_pawn{-8, -14};
constexpr Tapered isolated_pawn{-10, -10};
constexpr Tapered undeveloped_minor{-14, 0};
constexpr Tapered bishop_pair{25, 45};
constexpr Tapered rook_on_open_file{16, 6};
constexpr Tapered attack_beside_king{6, 0};
constexpr Tapered sheltering_pawn{11, 0};
constexpr Tapered king_rank_advanced{-24, 0};
constexpr Score having_the_move = 8;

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

Tapered judge_pawns(const Board& board, Colour us) {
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
    total += {worth(Piece::pawn) + rank, worth(Piece::pawn) + 3 * rank};
    total += pawn_extra;
    if (holds(centre, pawn)) total += centre_pawn;
    if ((ours & file & ahead) != 0) total += doubled_pawn;
    if ((ours & beside) == 0) total += isolated_pawn;
    if ((theirs & (file | beside) & ahead) == 0) {
      total += {passed_pawn_by_rank[rank] / 2, passed_pawn_by_rank[rank]};
    }
  }
  return total;
}

Tapered judge_pieces(const Board& board, Colour us) {
  const Colour them = opponent(us);
  const Bitboard safe = ~board.pieces(us) & ~pawn_attacks(them, board.pieces(them, Piece::pawn));
  const Bitboard their_court = king_attacks(board.king(them));
  Tapered total;
  for (const Piece piece : {Piece::knight, Piece::bishop, Piece::rook, Piece::queen}) {
    for (const Square square : SquaresOf(board.pieces(us, piece))) {
      const Bitboard reach = attacks(us, piece, square, board.occupied());
      total += {worth(piece), worth(piece)};
      total += per_step_to_centre[index_of(piece)] * (centrality(square) - 3);
      total += per_free_square[index_of(piece)] * (count(reach & safe) - 4);
      if ((reach & their_court) != 0) total += attack_beside_king * count(reach & their_court);
      if (piece <= Piece::bishop && holds(back_rank(us), square)) total += undeveloped_minor;
      if (piece == Piece::rook && (around(square).file & board.pieces(us, Piece::pawn)) == 0) {
        total += rook_on_open_file;
      }
    }
  }
  if (several(board.pieces(us, Piece::bishop))) total += bishop_pair;
  return total;
}

Tapered judge_king(const Board& board, Colour us) {
  const Square king = board.king(us);
  const Bitboard front = king_attacks(king) & ranks_ahead(us, king);
  const Bitboard shelter = (front | shifted(front, forward(us))) & board.pieces(us, Piece::pawn);
  Tapered total{king_by_file[file_of(king)], 0};
  total += king_rank_advanced * rank_for(us, rank_of(king));
  total += sheltering_pawn * std::min(count(shelter), 3);
  total += per_step_to_centre[index_of(Piece::king)] * centrality(king);
  return total;
}

Score judge_side(const Board& board, Colour us, int phase) {
  Tapered total = judge_pawns(board, us);
  total += judge_pieces(board, us);
  total += judge_king(board, us);
  return (total.early * phase + total.late * (full_phase - phase)) / full_phase;
}

/// Against a bare king all that counts is to drive it to a corner, with our own king close behind.
Score judge_hunt(const Board& board, Colour hunter) {
  const Square prey = board.king(opponent(hunter));
  Score cornered = 16 * (6 - centrality(prey));
  const Bitboard bishops = board.pieces(Piece::bishop);
  if (board.straight_sliders() == 0 && count(bishops) == 1) {
    // A bishop mates only in a corner of its own colour.
    const int file = (bishops & light_squares) != 0 ? 7 - file_of(prey) : file_of(prey);
    cornered += 24 * std::abs(7 - file - rank_of(prey));
  }
  const Score pawns = judge_pawns(board, hunter).late;
  return worth(Piece::rook) + piece_material(board, hunter) + pawns + cornered +
         8 * (14 - steps_between(board.king(hunter), prey));
}

bool is_hunting(const Board& board, Colour us) {
  return !several(board.pieces(opponent(us))) && piece_material(board, us) >= worth(Piece::rook);
}

/// With no pawns, a lead of a minor piece or less seldom wins.
bool is_lead_idle(const Board& board, Colour leader) {
  return board.pieces(leader, Piece::pawn) == 0 &&
         piece_material(board, leader) - piece_material(board, opponent(leader)) <=
             worth(Piece::bishop);
}

}  // namespace

Score evaluate(const Board& board) {
  const Colour us = board.turn;
  const Colour them = opponent(us);
  if (is_mate_unforceable(board)) return 0;
  if (is_hunting(board, us)) return judge_hunt(board, us);
  if (is_hunting(board, them)) return -judge_hunt(board, them);

  const int phase =
      std::min(count(board.pieces(Piece::knight) | board.pieces(Piece::bishop)) +
                   2 * count(board.pieces(Piece::rook)) + 4 * count(board.pieces(Piece::queen)),
               full_phase);
  const Score lead =
      judge_side(board, us, phase) - judge_side(board, them, phase) + having_the_move;
  return is_lead_idle(board, lead > 0 ? us : them) ? lead / 4 : lead;
}

}  // namespace parlour::chess

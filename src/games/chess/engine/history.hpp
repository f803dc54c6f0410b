// What one thread has learned while searching: which moves tend to work, and where the evaluation
// tends to be wrong.
#pragma once

#include <algorithm>

#include "games/chess/engine/frame.hpp"
#include "games/chess/engine/tuning.hpp"

namespace parlour::chess {

class MoveHistory {
 public:
  [[nodiscard]] ByArrival& continuations_of(Colour colour, Move move) {
    return continuations_[arrival_of(colour, move)];
  }
  /// Stands for a pass, or for a move before the search. It learns nothing.
  [[nodiscard]] ByArrival& no_continuations() { return continuations_[0]; }

  /// Sends for the mover's answers to the last move.
  static void prefetch(const Frame& frame) {
    const Tally* first = &(*frame.before(1).continuations)[arrival_of(frame.board().turn, {})];
    for (std::size_t at = 0; at < arrivals / 2; at += 32) __builtin_prefetch(first + at);
  }

  [[nodiscard]] int of_quiet(const Frame& frame, Move move) const {
    const std::size_t arrival = arrival_of(frame.board().turn, move);
    const auto after = [&](int plies) {
      return (*frame.before(plies).continuations)[arrival].value();
    };
    return quiets_[quiet_index(frame, move)].value() + after(1) + after(2) + after(4) / 2;
  }
  [[nodiscard]] int of_noisy(const Frame& frame, Move move) const {
    return noisies_[noisy_index(frame, move)].value();
  }

  void reward_quiet(const Frame& frame, Move move, int bonus) {
    reward_squares(frame, move, bonus);
    reward_continuation(frame, move, bonus);
  }
  void reward_squares(const Frame& frame, Move move, int bonus) {
    quiets_[quiet_index(frame, move)].add(bonus);
  }
  void reward_continuation(const Frame& frame, Move move, int bonus) {
    const std::size_t arrival = arrival_of(frame.board().turn, move);
    for (const int plies : {1, 2, 4}) {
      ByArrival& after = *frame.before(plies).continuations;
      if (&after != &no_continuations()) after[arrival].add(bonus);
    }
  }
  void reward_noisy(const Frame& frame, Move move, int bonus) {
    noisies_[noisy_index(frame, move)].add(bonus);
  }

 private:
  /// Fleeing an attack, or stepping into one, makes it a different move.
  static std::size_t quiet_index(const Frame& frame, Move move) {
    const std::size_t squares =
        (index_of(frame.board().turn) * 64 + index_of(move.from())) * 64 + index_of(move.to());
    return squares * 4 + (holds(frame.threats.any, move.from()) ? 2 : 0) +
           (holds(frame.threats.any, move.to()) ? 1 : 0);
  }
  static std::size_t noisy_index(const Frame& frame, Move move) {
    const std::size_t victim = index_of(frame.board().piece_on(move.to()));
    return arrival_of(frame.board().turn, move) * 6 + victim;
  }

  std::array<Tally, 2 * 64 * 64 * 4> quiets_{};
  std::array<Tally, arrivals * 6> noisies_{};
  alignas(64) std::array<ByArrival, arrivals> continuations_{};  ///< No pawn arrives on a1.
};

/// How far searches have ended from the evaluation, in positions with the same pawns, the same
/// pieces on one side, or the same last move or two.
class Corrections {
 public:
  [[nodiscard]] ByArrival& following(Colour colour, Move move) {
    return by_moves_[arrival_of(colour, move)];
  }

  /// Finds the position's tallies, and sends for them before they are needed.
  void locate(Frame& frame) {
    const Board& board = frame.board();
    const std::size_t turn = index_of(board.turn);
    const Bitboard pawns = board.pieces(Piece::pawn);
    const auto by_pieces = [&](Colour colour) {
      const Bitboard own = board.pieces(colour) & ~pawns;
      const auto key = key_of(own, own & board.diagonal_sliders(), own & board.straight_sliders());
      return &by_pieces_[index_of(colour)][key][turn];
    };
    ByArrival* after = frame.before(2).corrections;
    const Move last = frame.before(1).move;
    const std::size_t arrival = arrival_of(opponent(board.turn), last);
    frame.own_corrections = {
        &by_pawns_[key_of(pawns, pawns & board.pieces(Colour::white), 0)][turn],
        by_pieces(Colour::white), by_pieces(Colour::black),
        after != nullptr ? &(*after)[arrival] : &with_no_moves_,
        &by_last_move_[arrival][index_of(last.from())]};
    for (const Tally* tally : frame.own_corrections) __builtin_prefetch(tally);
  }

  [[nodiscard]] static Score of(const Frame& frame, const Tuning& tuning) {
    const auto& [pawns, white, black, moves, last] = frame.own_corrections;
    return (pawns->value() * tuning.pawn_correction +
            (white->value() + black->value()) * tuning.piece_correction +
            moves->value() * tuning.move_correction + last->value() * tuning.last_move_correction) /
           Tally::limit;
  }

  static void learn(const Frame& frame, int lesson) {
    const int bonus = std::clamp(lesson, -Tally::limit / 4, Tally::limit / 4);
    for (Tally* tally : frame.own_corrections) tally->add(bonus);
  }

 private:
  static constexpr int key_bits = 14;
  using ByKey = std::array<std::array<Tally, 2>, 1 << key_bits>;

  static std::size_t key_of(Bitboard a, Bitboard b, Bitboard c) {
    Bitboard mixed = a * 0x9e3779b97f4a7c15 + std::rotl(b, 21) * 0xbf58476d1ce4e5b9 +
                     std::rotl(c, 43) * 0x94d049bb133111eb;
    mixed ^= mixed >> 32;
    return (mixed * 0x9e3779b97f4a7c15) >> (64 - key_bits);
  }

  ByKey by_pawns_{};
  std::array<ByKey, 2> by_pieces_{};
  std::array<ByArrival, arrivals> by_moves_{};
  std::array<std::array<Tally, 64>, arrivals> by_last_move_{};
  Tally with_no_moves_;
};

}  // namespace parlour::chess

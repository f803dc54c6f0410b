#include "games/chess/engine/move_picker.hpp"

#include "games/chess/engine/exchange.hpp"

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

namespace parlour::chess {
namespace {

constexpr int rank_per_worth = 16;
constexpr int history_per_loss = 64;  // A capture with a good record may seem to lose a little.
constexpr int killer_rank = 1 << 17;
constexpr int check_rank = 6'000;
constexpr int pawn_threat_rank = 12'000;

/// By piece, the squares from which it would give check.
std::array<Bitboard, 6> checking_squares(const Board& board) {
  const Colour them = opponent(board.turn);
  const Square king = board.king(them);
  const Bitboard diagonal = bishop_attacks(king, board.occupied());
  const Bitboard straight = rook_attacks(king, board.occupied());
  return {pawn_attacks(them, bit(king)),
          knight_attacks(king),
          diagonal,
          straight,
          diagonal | straight,
          0};
}

}  // namespace

MovePicker::MovePicker(const Frame& frame, const MoveHistory& history, const Generator& generator,
                       Wanted wanted, Move hint)
    : frame_(frame), history_(history), wanted_(wanted), hint_(hint) {
  (wanted == Wanted::all ? generator.list : generator.list_captures_and_promotions)(frame.board(),
                                                                                    moves_);
}

Move MovePicker::next() {
  switch (stage_) {
    case Stage::hint:
      stage_ = Stage::rank_noisy;
      if (!hint_.is_null() && std::ranges::find(moves_, hint_) != moves_.end()) return hint_;
      [[fallthrough]];
    case Stage::rank_noisy:
      rank_noisy();
      stage_ = Stage::good_noisy;
      [[fallthrough]];
    case Stage::good_noisy:
      while (!waiting_.empty()) {
        const Move move = move_of(take_best());
        if (wanted_ == Wanted::noisy) return move;
        const Score allowance = history_.of_noisy(frame_, move) / history_per_loss;
        const bool underpromotes = move.promotion().value_or(Piece::queen) != Piece::queen;
        if (!underpromotes && exchange_reaches(frame_.board(), move, -allowance)) return move;
        bad_noisy_.push_back(move);
      }
      if (wanted_ == Wanted::noisy) return Move::null();
      if (!skips_quiets_) rank_quiet();
      stage_ = Stage::quiet;
      [[fallthrough]];
    case Stage::quiet:
      if (!skips_quiets_ && !waiting_.empty()) return move_of(take_best());
      stage_ = Stage::bad_noisy;
      [[fallthrough]];
    case Stage::bad_noisy: break;
  }
  return bad_given_ < bad_noisy_.size() ? bad_noisy_[bad_given_++] : Move::null();
}

void MovePicker::rank_noisy() {
  for (std::size_t index = 0; index < moves_.size(); ++index) {
    const Move move = moves_[index];
    if (!frame_.is_noisy(move) || move == hint_) continue;
    Score gain = worth(frame_.board().piece_on(move.to()));
    if (move.kind() == Move::Kind::to_queen) gain += worth(Piece::queen);
    const int rank = gain * rank_per_worth + history_.of_noisy(frame_, move) / 2 -
                     static_cast<int>(index_of(move.piece()));
    waiting_.push_back(ranked(rank, index));
  }
}

void MovePicker::rank_quiet() {
  const Board& board = frame_.board();
  const Colour them = opponent(board.turn);
  const auto checks = checking_squares(board);
  const Bitboard pawn_threats = pawn_attacks(them, board.pieces(them, Piece::pawn));
  for (std::size_t index = 0; index < moves_.size(); ++index) {
    const Move move = moves_[index];
    if (frame_.is_noisy(move) || move == hint_) continue;
    int rank = history_.of_quiet(frame_, move);
    rank += move == frame_.killer ? killer_rank : 0;
    rank += holds(checks[index_of(move.piece())] & ~frame_.threatened, move.to()) ? check_rank : 0;
    const Bitboard feared = move.piece() == Piece::pawn ? 0 : pawn_threats;
    rank += holds(feared, move.from()) ? pawn_threat_rank : 0;
    rank -= holds(feared, move.to()) ? pawn_threat_rank : 0;
    waiting_.push_back(ranked(rank, index));
  }
}

MovePicker::Ranked MovePicker::take_best() {
  // Carries the greatest to the end, with no branch for the processor to guess wrongly.
#ifdef __wasm_simd128__
  // Browsers make a branch of a plain minimum, but not of a vector's.
  v128_t greatest = wasm_v128_load32_zero(&waiting_[0]);
  for (std::size_t index = 1; index < waiting_.size(); ++index) {
    const v128_t other = wasm_v128_load32_zero(&waiting_[index]);
    wasm_v128_store32_lane(&waiting_[index - 1], wasm_i32x4_min(greatest, other), 0);
    greatest = wasm_i32x4_max(greatest, other);
  }
  const Ranked best = wasm_i32x4_extract_lane(greatest, 0);
#else
  Ranked best = waiting_[0];
  for (std::size_t index = 1; index < waiting_.size(); ++index) {
    const Ranked other = waiting_[index];
    waiting_[index - 1] = std::min(best, other);
    best = std::max(best, other);
  }
#endif
  waiting_.pop_back();
  return best;
}

}  // namespace parlour::chess

#include "games/chess/engine/move_picker.hpp"

#include <cstring>

#include "games/chess/engine/exchange.hpp"

namespace parlour::chess {
namespace {

constexpr int rank_per_worth = 16;
constexpr int history_per_loss = 64;  // A capture with a good record may seem to lose a little.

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

MovePicker::MovePicker(const Frame& frame, const MoveHistory& history, const Tuning& tuning,
                       const Generator& generator, Wanted wanted, Move hint)
    : frame_(frame), history_(history), tuning_(tuning), wanted_(wanted), hint_(hint) {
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
        const Move move = waiting_.take_best();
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
      if (!skips_quiets_ && !waiting_.empty()) return waiting_.take_best();
      stage_ = Stage::bad_noisy;
      [[fallthrough]];
    case Stage::bad_noisy: break;
  }
  return bad_given_ < bad_noisy_.size() ? bad_noisy_[bad_given_++] : Move::null();
}

void MovePicker::rank_noisy() {
  const auto is_noisy = [&](Move move) { return frame_.is_noisy(move); };
  waiting_.fill(moves_, hint_, is_noisy, [&](Move move) {
    Score gain = worth(frame_.board().piece_on(move.to()));
    if (move.kind() == Move::Kind::to_queen) gain += worth(Piece::queen);
    return gain * rank_per_worth + history_.of_noisy(frame_, move) / 2 -
           static_cast<int>(index_of(move.piece()));
  });
}

void MovePicker::rank_quiet() {
  const Threats& threats = frame_.threats;
  const auto checks = checking_squares(frame_.board());
  // By piece, the squares on which a cheaper one would take it.
  const std::array<Bitboard, 6> feared{
      0, threats.by_pawns, threats.by_pawns, threats.by_minors, threats.by_rooks, 0};
  const auto rank_of = [&, killer_rank = tuning_.killer_rank, check_rank = tuning_.check_rank,
                        threat_rank = tuning_.threat_rank](Move move) {
    const std::size_t piece = index_of(move.piece());
    const int flight = holds(feared[piece], move.from()) - holds(feared[piece], move.to());
    return history_.of_quiet(frame_, move) + killer_rank * (move == frame_.killer) +
           check_rank * holds(checks[piece] & ~threats.any, move.to()) + threat_rank * flight;
  };
  waiting_.fill(moves_, hint_, [&](Move move) { return !frame_.is_noisy(move); }, rank_of);
}

void RankedMoves::find_best() {
  best_ = Move::null();
  if (empty()) return;
  using Keys [[gnu::vector_size(lanes * sizeof(Key))]] = Key;
  const auto greater = [](Keys one, Keys other) { return one > other ? one : other; };
  const Keys none = Keys{} + std::numeric_limits<Key>::min();
  Keys best = none;
  for (std::size_t index = 0; index < size_; index += lanes) {
    Keys keys;
    std::memcpy(&keys, &keys_[index], sizeof keys);
    best = greater(best, keys < best_key_ ? keys : none);
  }
  best = greater(best, Keys{best[2], best[3], best[0], best[1]});
  best_key_ = greater(best, Keys{best[1], best[0], best[3], best[2]})[0];
  best_ = moves_[best_key_ & (places - 1)];
}

}  // namespace parlour::chess

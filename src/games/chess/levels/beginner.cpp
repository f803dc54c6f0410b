#include "games/chess/levels/beginner.hpp"

#include <algorithm>
#include <vector>

#include "base/random.hpp"
#include "games/chess/engine/simple_evaluation.hpp"
#include "games/chess/rules/draws.hpp"
#include "games/chess/rules/mating_move.hpp"

namespace parlour::chess {
namespace {

constexpr int furthest_imagined_ply = 8;
constexpr std::uint64_t nodes_between_glances = 512;

/// What a move takes and what it becomes.
Score booty(const Position& position, Move move) {
  const auto victim = position.victim(move);
  return (victim ? worth(*victim) : 0) + (move.promotion() ? worth(*move.promotion()) : 0);
}

/// The richest captures first, each by its cheapest piece. No two moves tie, so every standard
/// library sorts them alike.
void sort_by_booty(const Position& position, MoveList& moves) {
  std::ranges::sort(moves, {}, [&](Move move) {
    return std::tuple(-booty(position, move), move.kind(), move.from(), move.to());
  });
}

/// What every beginner is told: a pawn to the centre, bring the pieces out, and castle.
bool follows_advice(const Board& board, Move move) {
  const int file = file_of(move.from());
  if (move.kind() == Move::Kind::double_step) return file == 3 || file == 4;
  if (move.piece() != Piece::knight && move.piece() != Piece::bishop) return move.is_castling();
  const Bitboard rim = file_squares(0) | file_squares(7);
  return holds(back_rank(board.turn), move.from()) && !holds(rim, move.to());
}

/// A lead fades as the fifty moves run, which sends the leader after pawn moves and captures.
Score impression_of(const Position& position) {
  constexpr int span = 4 * claim_limits.quiet_plies;
  const int quiet = std::min(position.quiet_plies(), claim_limits.quiet_plies);
  return simple_evaluation(position.board()) * (span - quiet) / span;
}

class Musing {
 public:
  Musing(const Beginner& beginner, const MoveRequest& request)
      : beginner_(beginner), request_(request), gaze_(beginner.sight, request, request.seed) {}

  Decision decide() {
    std::vector<Idea> ideas = first_ideas();
    Decision decision = weigh(ideas, 1);
    for (int depth = 2; depth <= beginner_.depth && !tired_; ++depth) {
      const Decision deeper = weigh(ideas, depth);
      if (!tired_) decision = deeper;
    }
    decision.nodes = nodes_;
    return decision;
  }

 private:
  struct Idea {
    Move move;
    Score liking;
  };

  [[nodiscard]] std::vector<Idea> first_ideas() const {
    const Position& position = request_.position;
    // A mate on the move is never missed, so that a won game comes to its end.
    const Move mate = mating_move(position, request_.candidates);
    if (!mate.is_null()) return {{mate, 0}};
    Random whims(~request_.seed);
    std::vector<Idea> all;
    std::vector<Idea> noticed;
    for (const Move move : request_.candidates) {
      Score liking =
          whims.below(beginner_.whim + 1) + booty(position, move) * beginner_.greed / 100;
      if (follows_advice(position.board(), move)) liking += beginner_.whim / 3;
      all.push_back({move, liking});
      if (gaze_.notices(position, move, 0)) noticed.push_back(all.back());
    }
    return noticed.empty() ? all : noticed;
  }

  /// Leaves the favourite first, where the next depth will gain most from it.
  Decision weigh(std::vector<Idea>& ideas, int depth) {
    Decision best{};
    Score to_beat = -2 * beyond_any_score;
    for (Idea& idea : ideas) {
      const Score needed = std::max(to_beat - idea.liking, -beyond_any_score);
      const Score score =
          -imagine(request_.position.after(idea.move), depth - 1, 1, -beyond_any_score, -needed);
      const Score appeal = is_mate(score) ? score : score + idea.liking;
      if (score <= needed || appeal <= to_beat) continue;
      to_beat = appeal;
      best = {idea.move, score};
      std::swap(idea, ideas.front());
    }
    return best;
  }

  Score imagine(const Position& position, int depth, int ply, Score alpha, Score beta) {
    count_node();
    const bool in_check = position.in_check();
    const bool must_move = depth > 0 || in_check;
    MoveList moves;
    if (must_move || ply == 1) {
      generator_.list(position.board(), moves);
      if (moves.empty()) return in_check ? ply - mate_score : 0;
    } else {
      generator_.list_captures_and_promotions(position.board(), moves);
    }
    if (is_drawn(position)) return 0;
    if (tired_ || ply >= furthest_imagined_ply) return impression_of(position);

    Score best = must_move ? -beyond_any_score : impression_of(position);
    if (best >= beta) return best;
    const MoveList noticed = those_noticed(position, moves, ply, must_move);
    if (noticed.empty()) return must_move ? impression_of(position) : best;
    for (const Move move : noticed) {
      alpha = std::max(alpha, best);
      best = std::max(best, -imagine(position.after(move), depth - 1, ply + 1, -beta, -alpha));
      if (best >= beta) break;
    }
    return best;
  }

  [[nodiscard]] MoveList those_noticed(const Position& position, const MoveList& moves, int ply,
                                       bool quiet_too) const {
    MoveList noticed;
    for (const Move move : moves) {
      if ((quiet_too || booty(position, move) > 0) && gaze_.notices(position, move, ply)) {
        noticed.push_back(move);
      }
    }
    sort_by_booty(position, noticed);
    return noticed;
  }

  [[nodiscard]] bool is_drawn(const Position& position) const {
    if (position.quiet_plies() == 0) return false;
    return position.quiet_plies() >= claim_limits.quiet_plies ||
           std::ranges::find(request_.earlier, position.hash()) != request_.earlier.end();
  }

  void count_node() {
    if (++nodes_ >= beginner_.nodes) tired_ = true;
    if (nodes_ % nodes_between_glances != 0) return;
    const auto spent = std::chrono::floor<Millis>(std::chrono::steady_clock::now() - began_);
    if (request_.stop.stop_requested() || spent >= request_.time_limit.value_or(Millis::max())) {
      tired_ = true;
    }
  }

  const Beginner& beginner_;
  const MoveRequest& request_;
  Gaze gaze_;
  const Generator& generator_ = fastest_generator();
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
  std::uint64_t nodes_ = 0;
  bool tired_ = false;
};

}  // namespace

Decision think_as(const Beginner& beginner, const MoveRequest& request) {
  return Musing(beginner, request).decide();
}

}  // namespace parlour::chess

#include "chess/engine/search.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "base/random.hpp"
#include "chess/engine/move_order.hpp"
#include "chess/engine/transpositions.hpp"
#include "chess/rules/draws.hpp"
#include "chess/rules/material.hpp"
#include "chess/rules/moves.hpp"

namespace parlour::chess {
namespace {

constexpr Score beyond_mate = mate_score + 1;
constexpr std::uint64_t nodes_between_polls = 1024;
constexpr std::uint64_t most_transpositions = 1 << 17;

constexpr bool is_decisive(Score score) {
  return score >= mate_score - deepest_ply || score <= deepest_ply - mate_score;
}

/// The same score as seen from some plies later, where a mate is nearer.
constexpr Score seen_after(int plies, Score score) {
  if (!is_decisive(score)) return score;
  return score > 0 ? score + plies : score - plies;
}

/// A whim never blurs a mate.
constexpr Score with_whim(Score score, Score whim) {
  return is_decisive(score) ? score : score + whim;
}

class Search {
 public:
  Search(const SearchRequest& request, const Effort& effort)
      : request_(request),
        effort_(effort),
        table_(std::min(effort.nodes, most_transpositions)),
        line_(request.earlier.begin(), request.earlier.end()) {}

  Found run() {
    list_choices();
    best_ = {choices_.front().move, evaluate(request_.position.board())};
    line_.push_back(request_.position.hash());
    for (int depth = 1; depth <= effort_.depth && !halted_; ++depth) {
      weigh_choices(depth);
      const bool mate_is_proven = mate_score - std::abs(best_.score) <= depth;
      if (mate_is_proven || (choices_.size() == 1 && depth >= 4)) break;
    }
    best_.nodes = nodes_;
    return best_;
  }

 private:
  using Bound = Transpositions::Bound;

  struct Choice {
    Move move;
    Score whim;
  };

  void list_choices() {
    const Position& position = request_.position;
    Random random(request_.seed ^ position.hash());
    MoveList moves;
    generator_.list(position.board(), moves);
    MovePicker picker(moves, position, order_, Move::null(), 0);
    for (Move move = picker.next(); !move.is_null(); move = picker.next()) {
      if (holds(request_.movers, move.from())) {
        choices_.push_back({move, random.below(effort_.whim + 1)});
      }
    }
  }

  /// The best so far goes first, so a pass that is cut short can only improve on the last.
  void weigh_choices(int depth) {
    Score to_beat = -beyond_mate;
    for (auto choice = choices_.begin(); choice != choices_.end(); ++choice) {
      const Score alpha = with_whim(to_beat, -choice->whim);
      const Score score = try_move(request_.position, choice->move, depth, 0, alpha, beyond_mate,
                                   choice == choices_.begin());
      if (halted_) return;
      if (score <= alpha) continue;
      to_beat = with_whim(score, choice->whim);
      best_ = {choice->move, score};
      std::rotate(choices_.begin(), choice, choice + 1);
    }
  }

  /// A move that is not expected to be best is first only tested against `alpha`.
  Score try_move(const Position& position, Move move, int depth, int ply, Score alpha, Score beta,
                 bool expected_best) {
    const Position next = position.after(move);
    if (!expected_best && beta > alpha + 1) {
      const Score bound = -explore(next, depth - 1, ply + 1, -alpha - 1, -alpha);
      if (bound <= alpha || bound >= beta) return bound;
    }
    return -explore(next, depth - 1, ply + 1, -beta, -alpha);
  }

  Score explore(const Position& position, int depth, int ply, Score alpha, Score beta) {
    if (is_drawn(position)) return visit() ? 0 : alpha;
    const bool in_check = position.in_check();
    if (in_check && effort_.sees_recaptures) ++depth;
    if (depth <= 0 || ply >= deepest_ply - 1) return settle_captures(position, ply, alpha, beta);
    if (!visit()) return alpha;

    const auto* known = table_.find(position.hash());
    if (known != nullptr && known->depth >= depth && beta == alpha + 1) {
      const Score score = seen_after(-ply, known->score);
      if (known->bound != (score >= beta ? Bound::at_most : Bound::at_least)) return score;
    }
    MoveList moves;
    generator_.list(position.board(), moves);
    if (moves.empty()) return in_check ? ply - mate_score : 0;

    MovePicker picker(moves, position, order_, known != nullptr ? known->move : Move::null(), ply);
    Score best = -beyond_mate;
    Move best_move = Move::null();
    line_.push_back(position.hash());
    for (Move move = picker.next(); !move.is_null(); move = picker.next()) {
      const Score score =
          try_move(position, move, depth, ply, std::max(alpha, best), beta, best_move.is_null());
      if (score > best) {
        best = score;
        best_move = move;
      }
      if (halted_ || best >= beta) break;
    }
    line_.pop_back();

    if (best >= beta) order_.note_refutation(position, best_move, depth, ply);
    const Bound bound = best >= beta   ? Bound::at_least
                        : best > alpha ? Bound::exact
                                       : Bound::at_most;
    table_.store({position.hash(), seen_after(ply, best), best_move,
                  static_cast<std::int8_t>(depth), bound});
    return best;
  }

  /// Quiescence: plays out captures and checks' answers until the position can be judged.
  Score settle_captures(const Position& position, int ply, Score alpha, Score beta) {
    if (!visit()) return alpha;
    const bool in_check = position.in_check();
    MoveList moves;
    // A bare king is the one that is likely to be stalemated.
    if (in_check || !several(position.board().pieces(position.turn()))) {
      generator_.list(position.board(), moves);
      if (moves.empty()) return in_check ? ply - mate_score : 0;
    }
    if (!effort_.sees_recaptures || ply >= deepest_ply - 1) return evaluate(position.board());
    Score best = in_check ? -beyond_mate : evaluate(position.board());
    if (best >= beta) return best;
    if (!in_check) {
      moves.clear();
      generator_.list_captures_and_promotions(position.board(), moves);
    }
    MovePicker picker(moves, position, order_, Move::null(), ply);
    for (Move move = picker.next(); !move.is_null(); move = picker.next()) {
      if (!in_check && is_pointless(position, move)) continue;
      best = std::max(
          best, -settle_captures(position.after(move), ply + 1, -beta, -std::max(alpha, best)));
      if (halted_ || best >= beta) break;
    }
    return best;
  }

  static bool is_pointless(const Position& position, Move move) {
    return move.promotion().value_or(Piece::queen) != Piece::queen ||
           is_losing_capture(position, move);
  }

  /// What can be repeated once within the search can be repeated again; what was played before it
  /// must really come up a third time.
  [[nodiscard]] bool is_drawn(const Position& position) const {
    if (position.quiet_plies() >= claim_limits.quiet_plies) return !is_checkmate(position);
    const auto reach = std::min<std::size_t>(position.quiet_plies(), line_.size());
    int occurrences = 1;
    for (std::size_t back = 4; back <= reach; back += 2) {
      const std::size_t index = line_.size() - back;
      if (line_[index] != position.hash()) continue;
      if (index >= request_.earlier.size() || ++occurrences == claim_limits.occurrences)
        return true;
    }
    return is_insufficient_material(position.board());
  }

  /// False once the search must stop. From then on scores mean nothing.
  bool visit() {
    if (halted_) return false;
    ++nodes_;
    halted_ = nodes_ >= effort_.nodes ||
              (nodes_ % nodes_between_polls == 0 && request_.interrupted && request_.interrupted());
    return !halted_;
  }

  const SearchRequest& request_;
  const Effort& effort_;
  const Generator& generator_ = fastest_generator();
  Transpositions table_;
  MoveOrder order_;
  std::vector<Hash> line_;  ///< The game's positions, then those on the way to the current one.
  std::vector<Choice> choices_;
  Found best_{};
  std::uint64_t nodes_ = 0;
  bool halted_ = false;
};

}  // namespace

Found search(const SearchRequest& request, const Effort& effort) {
  return Search(request, effort).run();
}

}  // namespace parlour::chess

#include "games/chess/engine/searcher.hpp"

namespace parlour::chess {
namespace {

/// By its place in the order.
constexpr int last_early_move = 3;
constexpr int first_late_move = 9;
constexpr Score far_below = 90;

}  // namespace

int Searcher::bonus_for(int depth) const {
  return std::min(tuning_.bonus_per_depth * depth - tuning_.bonus_offset, tuning_.greatest_bonus);
}

int Searcher::malus_for(int depth) const {
  return -std::min(tuning_.malus_per_depth * depth - tuning_.malus_offset, tuning_.greatest_malus);
}

void Searcher::learn_from_cutoff(const Node& node, const Tried& quiets, const Tried& noisies) {
  Frame& frame = node.frame;
  ++frame.cutoffs;
  // A cutoff says more if the evaluation did not foresee it, or if it is by a long way.
  const int depth = node.depth + (!frame.in_check && frame.evaluation < node.beta ? 1 : 0) +
                    (node.best > node.beta + tuning_.surprise_bonus_margin ? 1 : 0);
  if (!frame.is_noisy(node.best_move)) {
    frame.killer = node.best_move;
    history_->reward_quiet(frame, node.best_move, bonus_for(depth));
    for (const Move move : quiets) history_->reward_quiet(frame, move, malus_for(depth));
  }
  if (!uses(Technique::capture_history)) return;
  if (frame.is_noisy(node.best_move)) {
    history_->reward_noisy(frame, node.best_move, bonus_for(depth));
  }
  for (const Move move : noisies) history_->reward_noisy(frame, move, malus_for(depth));
}

/// A move that the table credits with a cutoff has worked once more, and the last one has failed.
void Searcher::learn_from_recall(const Node& node) {
  const Move move = node.known.move;
  if (node.known.score < node.beta || move.is_null()) return;
  const Frame& last = node.frame.before(1);
  if (last.move_is_quiet && last.moves_tried <= last_early_move) {
    const int malus = malus_for(node.depth + 1) * tuning_.recall_malus / 16;
    history_->reward_continuation(last, last.move, malus);
  }
  if (!node.frame.is_noisy(move))
    history_->reward_quiet(node.frame, move, bonus_for(node.depth) / 2);
}

/// Nothing answered the last move, which gains the more credit the less that was expected.
void Searcher::learn_from_failure(const Node& node) {
  const Frame& frame = node.frame;
  const Frame& last = frame.before(1);
  if (!last.move_is_quiet) return;
  const bool is_far = !frame.in_check && node.best <= frame.evaluation - far_below;
  const int weight = (node.expect != Expect::all ? tuning_.fail_low_bonus : 0) +
                     (last.moves_tried >= first_late_move ? tuning_.fail_low_bonus_when_late : 0) +
                     (is_far ? tuning_.fail_low_bonus_when_far : 0);
  if (weight > 0) history_->reward_quiet(last, last.move, bonus_for(node.depth) * weight / 16);
}

void Searcher::remember(const Node& node) {
  const Frame& frame = node.frame;
  const bool failed_low = node.best_move.is_null();
  if (failed_low) learn_from_failure(node);
  if (node.is_root() && line_index_ > 0) return;

  const Transposition found{.move = node.best_move,
                            .score = node.best,
                            .evaluation = node.raw_evaluation,
                            .depth = node.depth,
                            .bound = failed_low               ? ScoreBound::upper
                                     : node.best >= node.beta ? ScoreBound::lower
                                                              : ScoreBound::exact,
                            .was_principal = node.was_principal};
  transpositions_.store(frame.position.hash(), frame.ply, found);
  const bool was_tactical = frame.in_check || (!failed_low && frame.is_noisy(node.best_move));
  if (uses(Technique::correction_history) && !was_tactical && found.settles(frame.evaluation)) {
    const Score error = node.best - frame.evaluation;
    Corrections::learn(frame, error * node.depth * tuning_.correction_pace / 16);
  }
}

}  // namespace parlour::chess

#include "games/chess/engine/searcher.hpp"

namespace parlour::chess {
namespace {

constexpr auto logarithms = [] {
  // By the series for artanh, so that the table is the same with every maths library.
  std::array<double, 64> table{};
  for (std::size_t number = 2; number < table.size(); ++number) {
    const double ratio = 1.0 / static_cast<double>(2 * number - 1);
    double power = ratio;
    table[number] = table[number - 1];
    for (int odd = 1; odd < 20; odd += 2, power *= ratio * ratio) table[number] += 2 * power / odd;
  }
  return table;
}();

/// The product of two logarithms, in `ply_parts`.
constexpr auto logarithm_products = [] {
  std::array<std::array<std::int16_t, 64>, 64> table{};
  for (std::size_t depth = 1; depth < 64; ++depth) {
    for (std::size_t place = 1; place < 64; ++place) {
      table[depth][place] =
          static_cast<std::int16_t>(logarithms[depth] * logarithms[place] * ply_parts);
    }
  }
  return table;
}();

}  // namespace

/// The change in the evaluation says how good the last move was, and whether it was rightly
/// reduced.
void Searcher::reconsider_last_move(Node& node) {
  const Frame& last = node.frame.before(1);
  if (node.frame.in_check || last.evaluation == no_score) return;
  const Score our_gain = node.frame.evaluation + last.evaluation;
  if (last.move_is_quiet) {
    const int bonus = tuning_.evaluation_bonus - tuning_.evaluation_bonus_per_gain * our_gain;
    history_->reward_squares(last, last.move, std::clamp(bonus, -1'000, 1'200));
  }
  if (last.reduction >= tuning_.hindsight_reduction && our_gain < 0) ++node.depth;
  if (last.reduction > 0 && node.depth >= 2 && our_gain > tuning_.hindsight_margin) --node.depth;
}

/// With no known move the order is poor, and a shallower search finds one for the next time.
void Searcher::reduce_if_unhinted(Node& node) const {
  if (node.known.move.is_null() && node.expect != Expect::all &&
      node.depth >= tuning_.unhinted_depth && uses(Technique::unhinted_reduction)) {
    --node.depth;
  }
}

Searcher::Candidate Searcher::weigh(const Node& node, Move move) const {
  const Frame& frame = node.frame;
  const bool is_quiet = !frame.is_noisy(move);
  const int history = is_quiet ? history_->of_quiet(frame, move) : history_->of_noisy(frame, move);
  const int lateness =
      logarithm_products[std::min(node.depth, 63)][std::min(frame.moves_tried, 63)];
  const auto reduction = [&](int base, int slope, int trust) {
    return base + slope * lateness / ply_parts - trust * history / Tally::limit;
  };
  return {move, is_quiet, history,
          is_quiet ? reduction(tuning_.quiet_reduction_base, tuning_.quiet_reduction_slope,
                               tuning_.quiet_history_trust)
                   : reduction(tuning_.noisy_reduction_base, tuning_.noisy_reduction_slope,
                               tuning_.noisy_history_trust)};
}

/// Near the leaves a check has few answers, and what it wins is often just beyond them.
bool Searcher::extends_check(const Frame& frame, int depth) const {
  return frame.in_check && depth <= tuning_.check_extension_depth && frame.ply > 0 &&
         frame.ply < 2 * root_depth_ && uses(Technique::check_extension);
}

/// A known move is singular if all the others fall well short of it, and is then searched deeper.
Searcher::Extension Searcher::extension_for(const Node& node, const Candidate& candidate) {
  Frame& frame = node.frame;
  const Transposition& known = node.known;
  if (candidate.move != known.move || node.is_root() || !uses(Technique::singular_extension) ||
      !known.is_floor() || frame.ply >= 2 * root_depth_) {
    return {};
  }
  if (node.depth < tuning_.singular_depth) {
    // Too shallow to test, but a move that cuts off from a poor position is likely the only one.
    const bool surprises = node.expect == Expect::cut && !frame.in_check &&
                           known.bound == ScoreBound::lower &&
                           frame.evaluation + tuning_.surprise_extension_margin <= node.alpha;
    return {surprises ? 1 : 0};
  }
  if (known.depth < node.depth - 3 || is_mate(known.score)) return {};
  const bool has_left_the_line = node.was_principal && !node.is_principal();
  const int margin =
      tuning_.singular_margin + (has_left_the_line ? tuning_.singular_margin_once_on_the_line : 0);
  const Score mark = known.score - margin * node.depth / 16;
  frame.excluded = candidate.move;
  const Score others = search(frame, mark - 1, mark, (node.depth - 1) / 2,
                              node.expect == Expect::cut ? Expect::cut : Expect::all);
  frame.excluded = Move::null();
  if (others < mark) {
    if (node.is_principal() || others >= mark - tuning_.double_extension_margin) return {1};
    return {candidate.is_quiet && others < mark - tuning_.triple_extension_margin ? 3 : 2};
  }
  // Two moves beat beta, so one of them will surely hold.
  if (others >= node.beta && !is_mate(others) && !node.is_principal()) return {.cutoff = others};
  return {known.score >= node.beta || node.expect == Expect::cut ? -2 : 0};
}

/// Called once the move has been played.
int Searcher::reduction_for(const Node& node, const Candidate& candidate) const {
  Frame& frame = node.frame;
  const Transposition& known = node.known;
  const Move hint = known.move;
  int parts = candidate.reduction;
  if (!node.is_principal()) parts += tuning_.reduction_off_the_line;
  if (node.was_principal) parts -= tuning_.reduction_once_on_the_line;
  if (node.expect == Expect::cut) parts += tuning_.reduction_at_cut;
  if (!node.improving) parts += tuning_.reduction_not_improving;
  if (frame.next().in_check) parts -= tuning_.reduction_for_check;
  if (!hint.is_null() && frame.is_noisy(hint)) parts += tuning_.reduction_after_noisy_hint;
  if (frame.next().cutoffs > 2) parts += tuning_.reduction_after_cutoffs;
  if (candidate.move == frame.killer) parts -= tuning_.reduction_for_killer;
  if (!node.best_move.is_null()) parts += tuning_.reduction_after_raise;
  if (node.was_principal && known.score != no_score && known.score <= node.alpha) {
    parts += tuning_.reduction_when_known_low;
  }
  if (known.depth >= node.depth) parts -= tuning_.reduction_when_known_deep;
  if (hint.is_null() && node.expect == Expect::cut) parts += tuning_.reduction_without_hint;
  if (candidate.is_quiet && holds(frame.threats.any, candidate.move.from()) &&
      !holds(frame.threats.any, candidate.move.to())) {
    parts -= tuning_.reduction_for_flight;
  }
  parts -= std::abs(node.correction) * tuning_.reduction_per_correction;
  return parts / ply_parts;
}

}  // namespace parlour::chess

#include "games/chess/engine/exchange.hpp"
#include "games/chess/engine/searcher.hpp"

namespace parlour::chess {
namespace {

bool is_improving(const Frame& frame) {
  if (frame.in_check) return false;
  for (const int plies : {2, 4}) {
    const Score earlier = frame.before(plies).evaluation;
    if (earlier != no_score) return frame.evaluation > earlier;
  }
  return true;
}

/// Near the fifty moves, a stored score may rest on a line that is no longer there.
constexpr int last_trusted_quiet_ply = 90;

}  // namespace

Score Searcher::search(Frame& frame, Score alpha, Score beta, int depth, Expect expect) {
  if (extends_check(frame, depth)) depth = std::max(depth, 0) + 1;
  if (depth <= 0) return quiesce(frame, alpha, beta, expect);
  if (frame.ply > 0) {
    if (stopped_) return 0;
    if (is_drawn(frame)) return draw_score();
    if (frame.ply >= most_plies) return evaluate(frame);
    if (alpha < 0 && uses(Technique::repetition_ahead) && can_repeat(frame)) alpha = 0;
    // No mate from here can beat a shorter one that is already in hand.
    alpha = std::max(alpha, frame.ply - mate_score);
    beta = std::min(beta, mate_score - frame.ply - 1);
    if (alpha >= beta) return alpha;
  }
  Node node{frame, alpha, beta, std::min(depth, most_plies - 1), expect};
  const auto exact = consult_tables(frame);
  if (!exact) return search_node(node);
  // A win in the tables is only the least that it is worth, since a search may find the mate.
  if (*exact == 0 || (*exact > 0 ? *exact >= beta : *exact <= alpha)) return *exact;
  const Score score = search_node(node);
  if (*exact > 0 ? score > *exact : score < *exact) return score;
  frame.line.clear();
  return *exact;
}

Score Searcher::search_node(Node& node) {
  Frame& frame = node.frame;
  frame.threats = threats_by(frame.board(), opponent(frame.board().turn));
  if (const auto score = recall(node)) {
    learn_from_recall(node);
    return *score;
  }
  if (!node.known.move.is_null()) {
    transpositions_.prefetch(frame.position.likely_hash_after(node.known.move));
  }
  MoveHistory::prefetch(frame);
  appraise(node);
  if (!frame.in_check && !node.is_excluding() && node.known.depth < 0) remember_evaluation(node);
  node.improving = is_improving(frame);
  frame.next().killer = Move::null();
  frame.next().next().cutoffs = 0;
  if (!node.is_excluding()) {
    reconsider_last_move(node);
    if (const auto score = prune_node(node)) return *score;
    reduce_if_unhinted(node);
  }
  return search_moves(node);
}

std::optional<Score> Searcher::recall(Node& node) {
  Frame& frame = node.frame;
  // The table's entry is still on its way from memory, so other work goes first.
  if (net_ && !frame.in_check) net_->catch_up(frame.ply, frame.board());
  Transposition& known = node.known;
  known = transpositions_.find(frame.position.hash(), frame.ply);
  node.was_principal = node.is_principal() || known.was_principal;
  if (node.is_root()) known.move = root_moves_[line_index_].move;
  if (node.is_excluding()) known = {.evaluation = known.evaluation};
  if (node.is_principal() || known.depth < node.depth || !known.settles(node.beta)) {
    return std::nullopt;
  }
  if (frame.position.quiet_plies() >= last_trusted_quiet_ply) return std::nullopt;
  return known.score;
}

Score Searcher::search_moves(Node& node) {
  Frame& frame = node.frame;
  MovePicker picker(frame, *history_, tuning_, generator_, MovePicker::Wanted::all,
                    node.known.move);
  if (!picker.has_moves()) return frame.in_check ? frame.ply - mate_score : 0;
  Tried quiets;
  Tried noisies;
  int moves_tried = 0;
  for (Move move = picker.next(); !move.is_null(); move = picker.next()) {
    if (move == frame.excluded || (node.is_root() && !is_open_at_root(move))) continue;
    transpositions_.prefetch(frame.position.likely_hash_after(move));
    if (const Move later = picker.likely_next(); !later.is_null()) {
      transpositions_.prefetch(frame.position.likely_hash_after(later));
    }
    frame.moves_tried = ++moves_tried;
    const Candidate candidate = weigh(node, move);
    if (is_hopeless(node, candidate, picker)) continue;
    const Extension extension = extension_for(node, candidate);
    if (extension.cutoff) return *extension.cutoff;
    frame.moves_tried = moves_tried;  // Testing for an extension searches from this same frame.

    const std::uint64_t nodes_before = nodes();
    const Score score = search_move(node, candidate, node.depth - 1 + extension.plies);
    if (stopped_) return 0;
    if (node.is_root()) note_root_move(node, move, score, nodes() - nodes_before);
    raise_best(node, move, score);
    if (score >= node.beta) {
      learn_from_cutoff(node, quiets, noisies);
      break;
    }
    Tried& tried = candidate.is_quiet ? quiets : noisies;
    if (tried.size() < most_tried) tried.push_back(move);
  }
  if (moves_tried == 0) return node.alpha;
  if (!node.is_root()) node.temper(node.depth);
  if (!node.is_excluding()) remember(node);
  return node.best;
}

/// Principal variation search: after the first move, a null window shows cheaply that each of the
/// others is no better.
Score Searcher::search_move(Node& node, const Candidate& candidate, int depth) {
  Frame& next = play(node.frame, candidate.move);
  const bool is_first = node.frame.moves_tried == 1;
  if (!is_first || !node.is_principal()) {
    const bool reduces = !is_first && node.depth >= 2 && uses(Technique::late_move_reduction) &&
                         (!node.is_root() || node.frame.moves_tried > 2);
    const Score score = reduces ? search_reduced(node, candidate, depth)
                                : -search(next, -node.alpha - 1, -node.alpha, depth, node.reply());
    if (score <= node.alpha || !node.is_principal()) return score;
  }
  return -search(next, -node.beta, -node.alpha, depth, Expect::principal);
}

/// A late move gets a shallow look first. How well it does there sets `depth` for the second.
Score Searcher::search_reduced(Node& node, const Candidate& candidate, int& depth) {
  Frame& frame = node.frame;
  const int shallow = std::clamp(depth - reduction_for(node, candidate), 1, std::max(depth, 1));
  frame.reduction = depth - shallow;
  Score score = -search(frame.next(), -node.alpha - 1, -node.alpha, shallow, Expect::cut);
  frame.reduction = 0;
  if (score <= node.alpha || shallow >= depth) return score;

  if (score > node.best + tuning_.deeper_margin + 2 * depth) ++depth;
  if (score < node.best + tuning_.shallower_margin && !node.is_root()) --depth;
  if (shallow < depth) {
    score = -search(frame.next(), -node.alpha - 1, -node.alpha, depth, node.reply());
  }
  if (candidate.is_quiet && (score <= node.alpha || score >= node.beta)) {
    const int bonus = score >= node.beta ? bonus_for(depth) : malus_for(depth);
    history_->reward_continuation(frame, candidate.move, bonus);
  }
  return score;
}

}  // namespace parlour::chess

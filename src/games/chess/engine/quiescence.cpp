#include "games/chess/engine/exchange.hpp"
#include "games/chess/engine/searcher.hpp"

namespace parlour::chess {

/// Plays out captures until the position is calm enough to evaluate. Unless it is in check, a side
/// may also stand on what it has.
Score Searcher::quiesce(Frame& frame, Score alpha, Score beta, Expect expect) {
  if (stopped_) return 0;
  if (is_drawn(frame)) return draw_score();
  if (frame.ply >= most_plies) return evaluate(frame);
  if (const auto exact = consult_tables(frame)) return *exact;
  Node node{frame, alpha, beta, 0, expect};
  if (const auto score = recall(node)) return *score;
  appraise(node);
  if (!frame.in_check) {
    if (node.estimate >= beta) {
      remember_evaluation(node);
      return is_mate(beta) ? node.estimate : (node.estimate + beta) / 2;
    }
    node.best = node.estimate;
    node.alpha = std::max(alpha, node.best);
  }
  search_captures(node);
  if (stopped_) return 0;
  if (node.best == -beyond_any_score) return frame.ply - mate_score;
  node.temper(3);
  const ScoreBound bound = node.best >= beta ? ScoreBound::lower : ScoreBound::upper;
  transpositions_.store(
      frame.position.hash(), frame.ply,
      {node.best_move, node.best, node.raw_evaluation, 0, bound, node.known.was_principal});
  return node.best;
}

void Searcher::search_captures(Node& node) {
  Frame& frame = node.frame;
  const Board& board = frame.board();
  if (frame.in_check) frame.threats = threats_by(board, opponent(board.turn));
  const auto wanted = frame.in_check ? MovePicker::Wanted::all : MovePicker::Wanted::noisy;
  MovePicker picker(frame, *history_, tuning_, generator_, wanted, node.known.move);
  const Score hope = frame.evaluation + tuning_.quiescence_futility;
  const bool may_skip = !frame.in_check || !frame.is_king_almost_alone();
  int moves_tried = 0;
  for (Move move = picker.next(); !move.is_null(); move = picker.next()) {
    if (may_skip && node.best > -slowest_mate) {
      const bool recaptures = move.to() == frame.before(1).move.to();
      if (!frame.is_noisy(move) || (moves_tried >= tuning_.quiescence_moves && !recaptures))
        continue;
      transpositions_.prefetch(frame.position.likely_hash_after(move));
      const bool must_win_material = !frame.in_check && hope <= node.alpha;
      if (!exchange_reaches(board, move, must_win_material ? 1 : -tuning_.quiescence_loss)) {
        if (must_win_material) node.best = std::max(node.best, hope);
        continue;
      }
    }
    ++moves_tried;
    const Score score = -quiesce(play(frame, move), -node.beta, -node.alpha, node.expect);
    if (stopped_) return;
    raise_best(node, move, score);
    if (score >= node.beta) return;
    if (may_skip && node.best > -slowest_mate) picker.skip_quiets();
  }
}

}  // namespace parlour::chess

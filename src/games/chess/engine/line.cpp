#include "games/chess/engine/drawn_endings.hpp"
#include "games/chess/engine/searcher.hpp"
#include "games/chess/engine/simple_evaluation.hpp"
#include "games/chess/rules/draws.hpp"
#include "games/chess/rules/material.hpp"

namespace parlour::chess {
namespace {

/// The net never says more than this, so that hunting a bare king is always a step forward.
constexpr Score greatest_net_score = 4'000;

Score short_of_mate(Score score) {
  return std::clamp(score, 1 - slowest_mate, slowest_mate - 1);
}

/// Puts a simple evaluation beyond all that the net can say.
Score certain_score(Score simple) {
  return short_of_mate(2 * simple + (simple > 0 ? greatest_net_score : -greatest_net_score));
}

}  // namespace

Frame& Searcher::play(Frame& frame, Move move) {
  Frame& next = frame.next();
  next.position = frame.position;
  next.position.play_unchecked(move);
  transpositions_.prefetch(next.position.hash());
  hashes_[root_index_ + next.ply] = next.position.hash();
  if (net_) net_->follow(next.ply, frame.board(), move);

  const Colour us = frame.board().turn;
  const bool passes = move.is_null();
  frame.move = move;
  frame.move_is_quiet = !passes && !frame.is_noisy(move);
  frame.reduction = 0;
  frame.continuations = passes || !uses(Technique::continuation_history)
                            ? &history_->no_continuations()
                            : &history_->continuations_of(us, move);
  frame.corrections = passes ? nullptr : &corrections_->following(us, move);
  if (uses(Technique::correction_history)) corrections_->locate(next);
  next.in_check = next.position.in_check();
  next.reversible_plies =
      passes ? 0 : std::min(frame.reversible_plies + 1, next.position.quiet_plies());
  next.line.clear();

  deepest_ply_ = std::max(deepest_ply_, next.ply);
  if (stopped_) return next;
  nodes_.store(nodes() + 1, std::memory_order_relaxed);
  if (nodes() >= next_check_) check_limits();
  return next;
}

/// A position that comes round again within the search could be made to come a third time.
bool Searcher::is_drawn(const Frame& frame) const {
  const Position& position = frame.position;
  if (position.quiet_plies() >= claim_limits.quiet_plies) return !is_checkmate(position);
  const Board& board = position.board();
  if ((board.pieces(Piece::pawn) | board.straight_sliders()) == 0 &&
      is_insufficient_material(board)) {
    return true;
  }
  const Hash* now = &hashes_[root_index_ + frame.ply];
  bool seen = false;
  for (int back = 4; back <= frame.reversible_plies; back += 2) {
    if (*(now - back) != *now) continue;
    if (seen || back < frame.ply) return true;
    seen = true;
  }
  return false;
}

/// Whether one move leads back to a position of this line, which the mover could take as a draw.
bool Searcher::can_repeat(const Frame& frame) {
  const Board& board = frame.board();
  const Colour them = opponent(board.turn);
  for (int back = 3; back <= std::min(frame.reversible_plies, frame.ply - 1); back += 2) {
    const Board& earlier = frame.before(back).board();
    const Bitboard left = board.occupied() & ~earlier.occupied();
    if (earlier.pieces(them) != board.pieces(them) || left == 0 || several(left)) continue;
    const Square from = first(left);
    const Move move(board.piece_on(from), from, first(earlier.occupied() & ~board.occupied()));
    if (holds(attacks(board.turn, move.piece(), from, board.occupied()), move.to()) &&
        frame.position.likely_hash_after(move) == frame.before(back).position.hash()) {
      return true;
    }
  }
  return false;
}

/// The tables are asked where the fifty moves start again, which is where a line enters them.
std::optional<Score> Searcher::consult_tables(const Frame& frame) const {
  const Position& position = frame.position;
  if (position.quiet_plies() != 0 || frame.ply == 0 || !frame.excluded.is_null()) return {};
  const auto result = team_->tables.result_of(position);
  if (!result) return std::nullopt;
  if (*result == endgames::Result::draw) return 0;
  if (frame.in_check && is_checkmate(position)) return frame.ply - mate_score;
  // Material still counts, so that none is thrown away just to get into the tables.
  const int sign = static_cast<int>(*result);
  return certain_score(sign * std::max(sign * simple_evaluation(position.board()), 1));
}

Score Searcher::evaluate(const Frame& frame) {
  const Board& board = frame.board();
  if (!net_) return short_of_mate(simple_evaluation(board));
  // Training games end before a bare king is mated, so the net has never seen it done.
  if (const auto hunt = judge_hunt(board)) return certain_score(*hunt);
  // Nor has it seen four men, where the tables end those games, and with no pawn it guesses badly.
  const bool is_unseen =
      board.pieces(Piece::pawn) == 0 && count(board.occupied()) <= endgames::most_men;
  const Score score = is_unseen ? simple_evaluation(board) * Net::pawn / worth(Piece::pawn)
                                : net_->evaluate(frame.ply, board);
  return allow_for_drawn_ending(board, std::clamp(score, -greatest_net_score, greatest_net_score));
}

void Searcher::appraise(Node& node) {
  Frame& frame = node.frame;
  const Transposition& known = node.known;
  if (frame.in_check) {
    frame.evaluation = no_score;
    return;
  }
  node.raw_evaluation = known.evaluation != no_score ? known.evaluation : evaluate(frame);
  // A lead fades as the fifty moves run out.
  constexpr int fade = 2 * claim_limits.quiet_plies;
  Score score = node.raw_evaluation * (fade - std::min(frame.position.quiet_plies(), fade)) / fade;
  // In a drawn ending a correction would be learnt from nothing but the defender's blunders.
  const Board& board = frame.board();
  const bool is_held = (score < 0 || is_drawn_ending(board, board.turn)) &&
                       (score > 0 || is_drawn_ending(board, opponent(board.turn)));
  if (uses(Technique::correction_history) && !is_held) {
    node.correction = Corrections::of(frame, tuning_);
    score += node.correction;
  }
  // The steps that corner a bare king are small ones, which either adjustment would drown.
  const bool hunts = std::abs(node.raw_evaluation) > greatest_net_score;
  frame.evaluation = hunts ? node.raw_evaluation : score;
  const bool knows_better = known.settles(frame.evaluation) && !is_mate(known.score);
  node.estimate = knows_better ? known.score : frame.evaluation;
}

/// A node that is pruned stores nothing else, and would be evaluated again at every depth.
void Searcher::remember_evaluation(const Node& node) {
  if (node.known.evaluation != no_score) return;
  transpositions_.store(node.frame.position.hash(), node.frame.ply,
                        {.evaluation = node.raw_evaluation, .was_principal = node.was_principal});
}

void Searcher::raise_best(Node& node, Move move, Score score) {
  node.best = std::max(node.best, score);
  if (score <= node.alpha) return;
  node.alpha = score;
  node.best_move = move;
  if (!node.is_principal()) return;
  node.frame.line.clear();
  node.frame.line.push_back(move);
  for (const Move later : node.frame.next().line) node.frame.line.push_back(later);
}

}  // namespace parlour::chess

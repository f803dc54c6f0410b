#include "games/chess/engine/exchange.hpp"
#include "games/chess/engine/searcher.hpp"

namespace parlour::chess {
namespace {

constexpr int greatest_razor_depth = 4;
constexpr int greatest_noisy_futility_depth = 6;
/// ProbCut looks so many half-moves less deep.
constexpr int probcut_saving = 4;
constexpr Score probcut_when_improving = 50;
/// From this depth a zugzwang would cost too much to take a null move's word for it.
constexpr int null_move_verified_depth = 14;

/// With only pawns, having to move is often what loses.
bool has_pieces(const Board& board) {
  return several(board.pieces(board.turn) & ~board.pieces(Piece::pawn));
}

bool checks_directly(const Board& board, Move move) {
  const Square king = board.king(opponent(board.turn));
  return holds(attacks(board.turn, move.piece(), move.to(), board.occupied()), king);
}

/// Whether a cheaper piece attacks one of the mover's.
bool is_threatened(const Frame& frame) {
  const Board& board = frame.board();
  const Bitboard minors = board.pieces(Piece::knight) | board.pieces(Piece::bishop);
  return (board.pieces(board.turn) & ((minors & frame.threats.by_pawns) |
                                      (board.pieces(Piece::rook) & frame.threats.by_minors) |
                                      (board.pieces(Piece::queen) & frame.threats.by_rooks))) != 0;
}

}  // namespace

std::optional<Score> Searcher::prune_node(const Node& node) {
  if (node.is_principal() || node.frame.in_check || std::abs(node.beta) >= overwhelming) {
    return std::nullopt;
  }
  if (is_far_ahead(node)) return node.estimate + (node.beta - node.estimate) * 3 / 8;
  if (const auto score = try_razoring(node)) return score;
  const Transposition& known = node.known;
  const Score clear_lead = node.beta + tuning_.known_lead_margin;
  if (uses(Technique::probcut) && known.is_floor() && known.depth >= node.depth - probcut_saving &&
      known.score >= clear_lead && known.score < overwhelming) {
    return clear_lead;
  }
  if (const auto score = try_null_move(node)) return score;
  return try_good_captures(node);
}

/// Reverse futility: so few half-moves will not lose such a lead.
bool Searcher::is_far_ahead(const Node& node) const {
  if (node.depth > tuning_.reverse_futility_depth || node.estimate < node.beta) return false;
  const Score by_depth = tuning_.reverse_futility_per_depth * node.depth -
                         (node.improving ? tuning_.reverse_futility_when_improving : 0) +
                         (is_threatened(node.frame) ? tuning_.reverse_futility_when_threatened : 0);
  const Score margin = std::max(by_depth, tuning_.reverse_futility_least) +
                       std::abs(node.correction) * tuning_.reverse_futility_per_correction / 128;
  return uses(Technique::reverse_futility) && node.estimate - margin >= node.beta;
}

/// So far behind, only a capture could help.
std::optional<Score> Searcher::try_razoring(const Node& node) {
  if (!uses(Technique::razoring) || node.depth > greatest_razor_depth ||
      node.estimate + tuning_.razor_per_depth * node.depth > node.alpha) {
    return std::nullopt;
  }
  const Score score = quiesce(node.frame, node.alpha, node.beta, node.expect);
  return score <= node.alpha ? std::optional(score) : std::nullopt;
}

/// If passing still leaves us above beta, some move almost surely does.
std::optional<Score> Searcher::try_null_move(const Node& node) {
  Frame& frame = node.frame;
  const Score needed =
      node.beta + tuning_.null_move_margin - tuning_.null_move_margin_per_depth * node.depth;
  if (!uses(Technique::null_move) || node.depth < tuning_.null_move_depth ||
      node.estimate < node.beta || frame.evaluation < needed || frame.before(1).move.is_null() ||
      frame.ply < no_pass_before_ply_ || !has_pieces(frame.board())) {
    return std::nullopt;
  }
  const int parts =
      tuning_.null_move_reduction + tuning_.null_move_reduction_per_depth * node.depth;
  const int depth = node.depth - parts / ply_parts -
                    std::min((node.estimate - node.beta) / tuning_.null_move_lead_per_ply, 3);
  Score score = -search(play(frame, Move::null()), -node.beta, 1 - node.beta, depth, node.reply());
  if (score < node.beta) return std::nullopt;
  if (is_mate(score)) score = node.beta;
  if (node.depth < null_move_verified_depth || no_pass_before_ply_ > 0) return score;

  no_pass_before_ply_ = frame.ply + 1 + 3 * depth / 4;
  const Score verified = search(frame, node.beta - 1, node.beta, depth, Expect::all);
  no_pass_before_ply_ = 0;
  return verified >= node.beta ? std::optional(score) : std::nullopt;
}

/// ProbCut: a capture that is far above beta in a shallow search will be above it in a deep one.
std::optional<Score> Searcher::try_good_captures(const Node& node) {
  Frame& frame = node.frame;
  const Score mark =
      node.beta + tuning_.good_capture_margin - (node.improving ? probcut_when_improving : 0);
  const int depth = node.depth - probcut_saving;
  if (!uses(Technique::probcut) || depth <= 0 ||
      (node.known.score != no_score && node.known.score < mark)) {
    return std::nullopt;
  }
  const Score needed = (mark - frame.evaluation) * worth(Piece::pawn) / Net::pawn;
  MovePicker picker(frame, *history_, tuning_, generator_, MovePicker::Wanted::noisy,
                    node.known.move);
  for (Move move = picker.next(); !move.is_null(); move = picker.next()) {
    if (!exchange_reaches(frame.board(), move, needed)) continue;
    Frame& next = play(frame, move);
    Score score = -quiesce(next, -mark, 1 - mark, node.reply());
    if (score >= mark) score = -search(next, -mark, 1 - mark, depth, node.reply());
    if (stopped_) return 0;
    if (score < mark) continue;
    transpositions_.store(
        frame.position.hash(), frame.ply,
        {move, score, node.raw_evaluation, depth + 1, ScoreBound::lower, node.was_principal});
    return score >= overwhelming ? score : score - (mark - node.beta);
  }
  return std::nullopt;
}

bool Searcher::is_hopeless(const Node& node, const Candidate& candidate, MovePicker& picker) const {
  const Frame& frame = node.frame;
  // Until one move is known not to be mated, any of them may be the only defence.
  if (node.is_root() || node.best <= -slowest_mate || frame.is_king_almost_alone()) return false;
  if (is_late(node, candidate)) picker.skip_quiets();

  Score bearable_loss = tuning_.noisy_loss_per_depth * node.depth + candidate.history / 64;
  if (!uses(Technique::sparing_checks) || !checks_directly(frame.board(), candidate.move)) {
    const int depth = std::max(node.depth - candidate.reduction / ply_parts, 0);
    if (is_futile(node, candidate, depth)) {
      if (candidate.is_quiet) picker.skip_quiets();
      return true;
    }
    if (candidate.is_quiet) {
      const bool keeps_failing = candidate.history < -tuning_.bad_history_per_depth * node.depth;
      if (keeps_failing && uses(Technique::late_move_pruning)) return true;
      bearable_loss = tuning_.quiet_loss_per_square_depth * depth * depth;
    }
  }
  return uses(Technique::exchange_pruning) &&
         !exchange_reaches(frame.board(), candidate.move, -std::max(bearable_loss, 0));
}

/// Whether so many moves have been tried that no more quiet ones are worth it.
bool Searcher::is_late(const Node& node, const Candidate& candidate) const {
  const int square_depth = node.depth * node.depth;
  int enough = node.improving
                   ? tuning_.late_moves_improving +
                         tuning_.late_moves_improving_per_square_depth * square_depth
                   : tuning_.late_moves + tuning_.late_moves_per_square_depth * square_depth;
  if (candidate.is_quiet) enough += candidate.history * tuning_.late_moves_history / Tally::limit;
  return uses(Technique::late_move_pruning) && node.frame.moves_tried >= enough / 16;
}

/// Whether the move, searched to this depth, could not make up the way to alpha.
bool Searcher::is_futile(const Node& node, const Candidate& candidate, int depth) const {
  const Frame& frame = node.frame;
  if (!uses(Technique::futility) || frame.in_check || node.alpha >= overwhelming) return false;
  const Score shortfall = node.alpha - frame.evaluation;
  if (candidate.is_quiet) {
    return depth <= tuning_.futility_depth &&
           shortfall >= tuning_.futility_margin + tuning_.futility_per_depth * depth +
                            candidate.history * tuning_.futility_history / Tally::limit;
  }
  const Move move = candidate.move;
  return node.depth <= greatest_noisy_futility_depth && move.kind() < Move::Kind::en_passant &&
         shortfall >= tuning_.noisy_futility_margin + 2 * worth(frame.board().piece_on(move.to())) +
                          tuning_.noisy_futility_per_depth * std::max(depth - 1, 0) +
                          candidate.history / 128;
}

}  // namespace parlour::chess

#include <algorithm>

#include "games/chess/engine/exact_lines.hpp"
#include "games/chess/engine/searcher.hpp"

namespace parlour::chess {
namespace {

constexpr std::uint64_t nodes_between_checks = 1'024;
constexpr int greatest_depth = most_plies - 20;

Techniques techniques_for(const SearchLimits& limits, Techniques techniques) {
  if (!limits.proves_mate()) return techniques;
  for (std::size_t index = 0; index < technique_names.size(); ++index) {
    techniques.leave_out(static_cast<Technique>(index));
  }
  return techniques;
}

}  // namespace

std::uint64_t SearchTeam::nodes() const {
  std::uint64_t total = 0;
  for (const auto& searcher : searchers) total += searcher->nodes();
  return total;
}

Searcher::Searcher(const EngineOptions& options, Transpositions& transpositions)
    : options_(options),
      tuning_(options.tuning != nullptr ? *options.tuning : Tuning{}),
      transpositions_(transpositions),
      history_(std::make_unique<MoveHistory>()),
      corrections_(std::make_unique<Corrections>()),
      frames_(blank_frames + most_plies + 2, Frame{}) {
  if (!options.simple_evaluation) {
    net_.emplace(options.net != nullptr ? *options.net : built_in_net(),
                 options.path != nullptr ? *options.path : net_paths().back());
  }
  for (Frame& frame : frames_) frame.continuations = &history_->no_continuations();
  for (int ply = 0; ply <= most_plies; ++ply) frames_[blank_frames + ply].ply = ply;
}

void Searcher::forget() {
  // In place, since the tables are too large for a temporary on the stack.
  std::construct_at(history_.get());
  std::construct_at(corrections_.get());
}

void Searcher::prepare(SearchTeam& team) {
  const SearchRequest& request = team.request;
  team_ = &team;
  techniques_ = techniques_for(request.limits, options_.techniques);
  stopped_ = false;
  nodes_ = 0;
  next_check_ = std::min(nodes_between_checks, request.limits.nodes.value_or(nodes_between_checks));
  doubt_ = {};
  finished_lines_.clear();

  root_index_ = std::min<std::size_t>(request.earlier.size(), request.position.quiet_plies());
  hashes_.assign(request.earlier.end() - root_index_, request.earlier.end());
  hashes_.resize(root_index_ + most_plies + 1, request.position.hash());
  Frame& frame = root();
  frame.position = request.position;
  frame.in_check = frame.position.in_check();
  frame.reversible_plies = static_cast<int>(root_index_);
  frame.next().cutoffs = 0;
  corrections_->locate(frame);
  if (net_) net_->begin(frame.board());

  const auto is_wanted = [&](Move move) {
    return std::ranges::find(request.candidates, move) != request.candidates.end();
  };
  root_moves_.clear();
  const Move hint = transpositions_.find(frame.position.hash(), 0).move;
  frame.threats = {};
  MovePicker picker(frame, *history_, tuning_, generator_, MovePicker::Wanted::all, hint);
  for (Move move = picker.next(); !move.is_null(); move = picker.next()) {
    root_moves_.push_back({move});
  }
  if (std::ranges::any_of(root_moves_, is_wanted, &RootMove::move)) {
    std::erase_if(root_moves_, [&](const RootMove& each) { return !is_wanted(each.move); });
  }
  if (!root_moves_.empty()) root_moves_[0].line = {{root_moves_[0].move}, evaluate(frame)};
}

void Searcher::deepen() {
  if (root_moves_.empty()) return;
  const SearchRequest& request = team_->request;
  const auto lines = std::min<std::size_t>(std::max(request.lines, 1), root_moves_.size());
  for (root_depth_ = 1; root_depth_ <= greatest_depth; ++root_depth_) {
    const Move favourite = root_moves_[0].move;
    for (line_index_ = 0; line_index_ < lines && !stopped_; ++line_index_) search_line(root_depth_);
    if (stopped_) return;
    if (lines > 1) finish_lines(lines);
    if (!is_leader()) continue;
    doubt_.steady_depths = root_moves_[0].move == favourite ? doubt_.steady_depths + 1 : 0;
    if (request.on_progress) request.on_progress(analysis());
    if (is_finished(root_depth_)) return;
  }
}

/// A later line can come out better than an earlier one, since it had a fuller table to go on.
void Searcher::finish_lines(std::size_t lines) {
  const auto heads = std::span(root_moves_).first(lines);
  finished_lines_.clear();
  for (auto next = heads.begin(); next != heads.end(); ++next) {
    const auto best = std::ranges::max_element(next, heads.end(), {}, &RootMove::rank);
    std::rotate(next, best, best + 1);
    finished_lines_.push_back(next->line);
  }
}

/// Aspiration: a narrow window round the last score is quicker, and is widened if it proves wrong.
void Searcher::search_line(int depth) {
  const auto open = std::span(root_moves_).subspan(line_index_);
  const Score last = open[0].line.score;
  const bool aspires = uses(Technique::aspiration) && depth >= tuning_.aspiration_depth;
  int width = aspires ? tuning_.aspiration_width + last * last / 16'000 : 2 * beyond_any_score;
  Score alpha = std::max(last - width, -beyond_any_score);
  Score beta = std::min(last + width, beyond_any_score);
  deepest_ply_ = 0;
  for (int highs = 0;; width += width / 2) {
    for (RootMove& each : open) each.rank = -beyond_any_score;
    const Score score = search(root(), alpha, beta, std::max(depth - highs, 1), Expect::principal);
    const auto best = std::ranges::max_element(open, {}, &RootMove::rank);
    std::rotate(open.begin(), best, best + 1);
    if (stopped_ || (score > alpha && score < beta)) return;
    if (score <= alpha) {
      beta = (alpha + beta) / 2;
      alpha = std::max(score - width, -beyond_any_score);
      highs = 0;
    } else {
      beta = std::min(score + width, beyond_any_score);
      highs = is_mate(score) ? 0 : std::min(highs + 1, 3);
    }
  }
}

bool Searcher::is_open_at_root(Move move) const {
  const auto open = std::span(root_moves_).subspan(line_index_);
  return std::ranges::find(open, move, &RootMove::move) != open.end();
}

void Searcher::note_root_move(const Node& node, Move move, Score score, std::uint64_t nodes) {
  using enum EngineLine::Bound;
  RootMove& entry = *std::ranges::find(root_moves_, move, &RootMove::move);
  entry.nodes += nodes;
  if (score <= node.alpha && node.frame.moves_tried > 1) return;
  entry.rank = score;
  EngineLine& line = entry.line;
  line.score = score;
  line.bound = score >= node.beta ? lower : score <= node.alpha ? upper : exact;
  line.depth = root_depth_;
  line.deepest_ply = deepest_ply_;
  const auto& rest = node.frame.next().line;
  line.moves.assign(1, move);
  line.moves.insert(line.moves.end(), rest.begin(), rest.end());
}

bool Searcher::is_finished(int depth) {
  const SearchLimits& limits = team_->request.limits;
  const RootMove& best = root_moves_[0];
  const Score score = best.line.score;
  const int mate = moves_to_mate(score).value_or(0);
  if (limits.depth && depth >= *limits.depth) return true;
  if (limits.soft_nodes && team_->nodes() >= *limits.soft_nodes) return true;
  if (limits.mate && mate > 0 && mate <= *limits.mate) return true;
  if (limits.proves_mate() && depth >= 2 * *limits.mate) return true;
  if (team_->request.stop.stop_requested()) return true;

  doubt_.fall = depth == 1 ? 0 : average_score_ - score;
  average_score_ = depth == 1 ? score : (2 * average_score_ + score) / 3;
  doubt_.share_of_nodes = static_cast<double>(best.nodes) / static_cast<double>(nodes());
  const bool is_plain = root_moves_.size() == 1 || (mate > 0 && depth > 2 * mate + 8);
  return team_->time.has_thought_enough(is_plain && depth >= 4 ? 0 : doubt_.weight());
}

void Searcher::check_limits() {
  std::uint64_t until_next = nodes_between_checks;
  if (is_leader()) {
    const SearchRequest& request = team_->request;
    if (const auto limit = request.limits.nodes) {
      until_next = std::min(until_next, *limit - std::min(*limit, team_->nodes()));
    }
    if (until_next == 0 || request.stop.stop_requested() || team_->time.must_stop()) {
      team_->stopped = true;
    }
  }
  stopped_ = team_->stopped.load(std::memory_order_relaxed);
  next_check_ = nodes() + until_next;
}

/// One line is worth having from a depth that was cut short, but several must be of one depth.
std::vector<EngineLine> Searcher::best_lines() const {
  if (!finished_lines_.empty() || root_moves_.empty()) return finished_lines_;
  return {root_moves_[0].line};
}

Analysis Searcher::analysis() const {
  // Counting what is in use costs more than a very short search does.
  const bool counts = team_->request.on_progress != nullptr;
  std::vector<EngineLine> lines = best_lines();
  for (EngineLine& line : lines) {
    if (net_ && !is_mate(line.score)) line.score = line.score * worth(Piece::pawn) / Net::pawn;
  }
  make_exact(lines, team_->request, team_->tables);
  return {std::move(lines), team_->nodes(), team_->time.elapsed(),
          counts ? transpositions_.permille_used() : 0};
}

}  // namespace parlour::chess

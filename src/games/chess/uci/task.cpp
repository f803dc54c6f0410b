#include "games/chess/uci/task.hpp"

#include <algorithm>

#include "games/chess/levels/player.hpp"
#include "games/chess/rules/moves.hpp"

namespace parlour::chess::uci {
namespace {

/// A level needs no more than a ceiling, since it counts nodes.
std::optional<Millis> ceiling_for_level(const SearchLimits& limits) {
  if (!limits.clock) return limits.move_time;
  const Millis usable = std::max(limits.clock->remaining - limits.clock->overhead, Millis(0));
  return std::min({usable / 20 + limits.clock->increment / 2, usable / 2,
                   limits.move_time.value_or(longest_time)});
}

}  // namespace

void GameSoFar::play(Move move) {
  previous = position;
  passed = 0;
  if (Board board = position.board(); !move.is_null()) {
    board.play(board.turn, move);
    passed = board.passed;
  }
  earlier.push_back(position.hash());
  position.play_unchecked(move);
  // Nothing from before these can be repeated.
  if (move.is_null() || position.quiet_plies() == 0) earlier.clear();
}

SearchLimits limits_for(const Go& go, Colour mover, Millis overhead) {
  SearchLimits limits{.depth = go.depth, .nodes = go.nodes, .mate = go.mate};
  if (go.infinite) return limits;
  limits.move_time = go.move_time;
  const std::size_t own = index_of(mover);
  const std::size_t other = index_of(opponent(mover));
  // A client that gives only part of the clocks still expects a move.
  const bool otherwise_limited = go.depth || go.nodes || go.move_time;
  if (go.time[own] || (!otherwise_limited && (go.time[other] || go.increment[own]))) {
    const Millis increment = go.increment[own].value_or(Millis(0));
    limits.clock = TimeLeft{go.time[own].value_or(go.time[other].value_or(increment)), increment,
                            go.moves_to_go.value_or(0), overhead};
  }
  return limits;
}

Task::Task(GameSoFar game, const Go& go, std::vector<Move> candidates, const Settings& settings,
           std::uint64_t seed, std::optional<Move> book_move)
    : game_(std::move(game)),
      candidates_(std::move(candidates)),
      settings_(settings),
      limits_(limits_for(go, game_.position.turn(), Millis(settings.move_overhead))),
      seed_(seed),
      book_move_(book_move),
      infinite_(go.infinite),
      pondering_(go.ponder) {}

Analysis Task::run(Engine& engine, const Tablebase* tablebase,
                   std::function<void(const Analysis&)> on_progress) {
  Analysis analysis;
  if (book_move_) {
    analysis.lines.push_back({.moves = {*book_move_}});
  } else if (settings_.limit_strength && settings_.rating < estimated_rating(computer_levels)) {
    analysis = play_at_rating();
  } else {
    analysis = engine.search({.position = game_.position,
                              .earlier = game_.earlier,
                              .limits = limits_,
                              .candidates = candidates_,
                              .lines = settings_.lines,
                              .stop = stop_.get_token(),
                              .pondering = &pondering_,
                              .on_progress = std::move(on_progress),
                              .tables = table_use_for(limits_),
                              .tablebase = tablebase});
  }
  std::unique_lock lock(mutex_);
  released_.wait(lock, stop_.get_token(), [this] { return !infinite_ && !pondering_; });
  stop();
  return analysis;
}

void Task::ponder_hit() {
  const std::scoped_lock lock(mutex_);
  pondering_ = false;
  released_.notify_all();
}

bool Task::is_open_ended() const {
  return infinite_ || pondering_ ||
         !(limits_.depth || limits_.nodes || limits_.proves_mate() || limits_.move_time ||
           limits_.clock);
}

Analysis Task::play_at_rating() const {
  if (legal_moves(game_.position).empty()) return {};
  const auto began = std::chrono::steady_clock::now();
  const Decision decision = decide_at_rating({.position = game_.position,
                                              .earlier = game_.earlier,
                                              .previous = game_.previous,
                                              .candidates = candidates_,
                                              .seed = seed_,
                                              .time_limit = ceiling_for_level(limits_),
                                              .stop = stop_.get_token()},
                                             settings_.rating);
  Analysis analysis{
      .nodes = decision.nodes,
      .elapsed = std::chrono::floor<Millis>(std::chrono::steady_clock::now() - began)};
  analysis.lines.push_back(
      {.moves = {decision.move}, .score = decision.score, .depth = 1, .deepest_ply = 1});
  return analysis;
}

}  // namespace parlour::chess::uci

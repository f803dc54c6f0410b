#include "games/chess/review/review.hpp"

#include <algorithm>

#include "games/chess/rules/draws.hpp"
#include "games/chess/rules/moves.hpp"

namespace parlour::chess {
namespace {

constexpr std::uint64_t glance_nodes = 16'000;
constexpr std::uint64_t close_look_nodes = 40'000;
constexpr std::size_t longest_best_line = 6;

class Reviewer {
 public:
  explicit Reviewer(std::stop_token stop) : stop_(std::move(stop)) {}

  Analysis glance(const Situation& situation) { return search(situation, glance_nodes); }

  /// The best move and this one, searched alike from the same position.
  Comparison look_closely(const Situation& situation, Move move, Move known_best = Move::null()) {
    const EngineLine best = search(situation, close_look_nodes, {&known_best, 1}).lines.front();
    if (best.moves.front() == move) return {best, best};
    return {best, search(situation, close_look_nodes, {&move, 1}).lines.front()};
  }

 private:
  /// It finishes the depth that it is in, since a line that is cut short explains nothing.
  Analysis search(const Situation& situation, std::uint64_t nodes,
                  std::span<const Move> candidates = {}) {
    return engine_.search({.position = situation.position,
                           .earlier = situation.earlier,
                           .limits = {.nodes = 4 * nodes, .soft_nodes = nodes},
                           .candidates = candidates,
                           .stop = stop_});
  }

  Engine engine_{{.hash_megabytes = 8}};
  std::stop_token stop_;
};

std::vector<Move> beginning_of(const EngineLine& line) {
  const auto plies = static_cast<std::ptrdiff_t>(std::min(line.moves.size(), longest_best_line));
  return {line.moves.begin(), line.moves.begin() + plies};
}

ReviewedMove explained(const Situation& situation, Comparison lines, Voice voice) {
  if (lines.played.score > lines.best.score) lines.best = lines.played;
  lines.previous = situation.previous;
  lines.previous_victim = situation.previous_victim;
  return {situation.position, lines.played.moves.front(), explain(situation.position, lines, voice),
          beginning_of(lines.best)};
}

ReviewedMove reviewed_pass(const Position& position, const Analysis& before,
                           const Analysis& after) {
  ReviewedMove pass{position, Move::null()};
  pass.explanation.score = after.lines.empty() ? 0 : -after.lines.front().score;
  if (!before.lines.empty()) {
    pass.explanation.best_score = before.lines.front().score;
    pass.best_line = beginning_of(before.lines.front());
  }
  return pass;
}

/// From before half-move `first` to after the last of its stretch.
std::vector<Situation> situations_from(const Line& game, std::size_t first) {
  std::vector<Situation> situations;
  Situation situation{game.start};
  for (std::size_t ply = 0; ply < std::min(first + stretch_plies, game.moves.size()); ++ply) {
    if (ply >= first) situations.push_back(situation);
    situation.play(game.moves[ply]);
  }
  situations.push_back(std::move(situation));
  return situations;
}

}  // namespace

std::vector<ReviewedMove> review_stretch(const Line& game, std::size_t first,
                                         const std::stop_token& stop) {
  const std::vector<Situation> situations = situations_from(game, first);
  std::vector<ReviewedMove> reviewed(situations.size() - 1);
  const Situation& end = situations.back();
  const bool drawn = first + reviewed.size() == game.moves.size() &&
                     draws_reached(end.position, end.earlier, claim_limits).any();
  Reviewer reviewer(stop);
  Analysis after = drawn ? Analysis{} : reviewer.glance(end);
  // Backwards, so that each search knows from the hash table how the game went on.
  for (std::size_t index = reviewed.size(); index-- > 0;) {
    const Situation& situation = situations[index];
    const Move move = game.moves[first + index];
    Analysis before = reviewer.glance(situation);
    if (move.is_null()) {
      reviewed[index] = reviewed_pass(situation.position, before, after);
    } else {
      const EngineLine& best = before.lines.front();
      const EngineLine played =
          best.moves.front() == move ? best : line_of(situation.position, move, after);
      reviewed[index] = explained(situation, {best, played}, Voice::onlooker);
    }
    if (is_at_fault(reviewed[index].explanation.verdict)) {
      const Comparison lines = reviewer.look_closely(situation, move);
      before.lines.front() = lines.best;
      reviewed[index] = explained(situation, lines, Voice::onlooker);
    }
    after = std::move(before);
  }
  return reviewed;
}

ReviewedMove review_try(const Situation& situation, Move move, Move best,
                        const std::stop_token& stop) {
  return explained(situation, Reviewer(stop).look_closely(situation, move, best), Voice::player);
}

}  // namespace parlour::chess

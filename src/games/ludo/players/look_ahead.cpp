#include "games/ludo/players/look_ahead.hpp"

#include <cmath>

#include "games/ludo/players/net/judge.hpp"
#include "games/ludo/players/stalling.hpp"

namespace parlour::ludo {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int most_rolls_ahead = 12;
/// A move is dropped once it is this far behind the best, in a game that is evenly poised.
constexpr double first_margin = 0.012;
constexpr double margin_kept = 0.7;
constexpr double least_margin = 0.003;

struct Candidate {
  Move move;
  Position position;  ///< After the best use of any die that the move leaves.
  double merit;
};

using Candidates = FixedList<Candidate, MoveList::capacity>;

const Candidate& best_of(const Candidates& candidates) {
  return *std::ranges::max_element(candidates, {}, &Candidate::merit);
}

Candidates contenders(const Candidates& candidates, double margin) {
  const double best = best_of(candidates).merit;
  // The evaluator's errors shrink as a game nears its end, and so do the gaps between moves.
  const double least = best - margin * std::sqrt(4 * best * (1 - best));
  Candidates kept;
  for (const Candidate& candidate : candidates) {
    if (candidate.merit >= least) kept.push_back(candidate);
  }
  return kept;
}

class Expectimax {
 public:
  Expectimax(const Match& match, const Effort& effort)
      : match_(match), effort_(effort), judge_(match) {
    if (effort.time) deadline_ = Clock::now() + *effort.time;
  }

  Thought think() {
    Candidates candidates = distinct_moves();
    const int rolls = match_.rules().dice == 2 ? 21 : 6;
    std::int64_t cost_each = 0;
    double margin = first_margin;
    int depth = 0;
    for (; depth < most_rolls_ahead; ++depth) {
      Candidates deeper = contenders(candidates, margin);
      const std::int64_t before = judge_.positions_judged();
      const std::int64_t count = std::ssize(deeper);
      // A depth that cannot be finished is of no use.
      if (count < 2 || before + cost_each * rolls * count > effort_.budget) break;
      for (Candidate& candidate : deeper) candidate.merit = expect(candidate.position, depth + 1);
      if (cut_short_) break;
      candidates = deeper;
      cost_each = (judge_.positions_judged() - before) / count;
      margin = std::max(margin * margin_kept, least_margin);
    }
    const Candidate& best = best_of(candidates);
    return {best.move, best.merit, depth, judge_.positions_judged()};
  }

 private:
  Candidates distinct_moves() {
    Candidates candidates;
    for (const Move move : match_.moves().all()) {
      if (is_stalling(match_, move)) continue;
      const net::Outcome outcome = judge_.outcome_of(match_, move);
      const double merit = outcome.chances[match_.mover()];
      const bool known = std::ranges::any_of(candidates, [&](const Candidate& other) {
        return other.merit == merit && other.position.board == outcome.position.board;
      });
      if (!known) candidates.push_back({move, outcome.position, merit});
    }
    return candidates;
  }

  bool must_stop() {
    cut_short_ = cut_short_ || judge_.positions_judged() >= effort_.budget ||
                 effort_.stop.stop_requested() || (deadline_ && Clock::now() >= *deadline_);
    return cut_short_;
  }

  /// Where a roll leads. One that leaves no choice needs no judging.
  Position played_out(Match& match) {
    while (match.moves().size() == 1) match.play(match.moves()[0]);
    return match.moves().empty() ? match.position() : judge_.best_outcome(match).position;
  }

  /// The thinker's chance, over the next `depth` rolls. Everyone plays each as level 3 would: to
  /// search their other moves too would cost as much as a further roll, and tell less.
  double expect(const Position& position, int depth) {
    if (judge_.race_is_over(position)) return judge_.chances_at(position)[match_.mover()];
    const Match before(match_.rules(), position);
    const bool two_dice = match_.rules().dice == 2;
    double sum = 0;
    for (int first = 1; first <= 6; ++first) {
      for (int second = two_dice ? 1 : 0; second <= (two_dice ? first : 0); ++second) {
        if (must_stop()) return 0;
        Match match = before;
        match.roll({first, second});
        const double chance = depth > 1 ? expect(played_out(match), depth - 1)
                                        : judge_.best_outcome(match).chances[match_.mover()];
        sum += two_dice && second != first ? 2 * chance : chance;
      }
    }
    return sum / (two_dice ? 36 : 6);
  }

  const Match& match_;
  const Effort& effort_;
  net::Judge judge_;
  std::optional<Clock::time_point> deadline_;
  bool cut_short_ = false;
};

}  // namespace

Thought look_ahead(const Match& match, const Effort& effort) {
  return Expectimax(match, effort).think();
}

}  // namespace parlour::ludo

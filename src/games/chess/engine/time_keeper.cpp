#include "games/chess/engine/time_keeper.hpp"

#include <algorithm>
#include <cmath>

namespace parlour::chess {
namespace {

using Millis = TimeBudget::Millis;

/// Games are mostly decided early, so the more of the later moves an increment will pay for, the
/// sooner the rest is spent.
double moves_to_plan_for(Millis left, Millis gained) {
  constexpr double with_no_increment = 30;
  constexpr double with_ample_increment = 18;
  const double paid_for = std::min(40 * gained / std::max(left, Millis(1)), 1.0);
  return std::lerp(with_no_increment, with_ample_increment, paid_for);
}

}  // namespace

TimeBudget budget_for(const TimeLeft& clock) {
  const Millis overhead = std::max<Millis>(clock.overhead, {});
  const Millis left = std::max<Millis>(Millis(clock.remaining) - overhead, {});
  const Millis gained = std::max<Millis>(clock.increment, {});
  double moves = moves_to_plan_for(left, gained);
  if (clock.moves_to_go > 0) moves = std::min<double>(moves, clock.moves_to_go);
  // Every later move costs its overhead too, which a game with no increment must save for.
  const Millis share = std::max(left / moves + 0.7 * gained - overhead / 2, left / (4 * moves));
  // A reserve stays on the clock, against a machine that stalls.
  const Millis most = std::min(left * (clock.moves_to_go == 1 ? 0.8 : 0.5), 4 * share);
  // The depth that is under way is finished, which takes a move to about its share.
  return {std::min(0.8 * share, most), most};
}

double Doubt::weight() const {
  constexpr std::array by_steadiness{1.7, 1.3, 1.1, 1.0, 0.92, 0.86, 0.8};
  const double unsteady =
      by_steadiness[std::min<std::size_t>(steady_depths, by_steadiness.size() - 1)];
  const double contested = 2.3 - 1.7 * share_of_nodes;
  const double worsening = std::clamp(1 + fall / 100.0, 0.85, 1.5);
  return unsteady * contested * worsening;
}

TimeKeeper::TimeKeeper(const SearchRequest& request)
    : pondering_(request.pondering), most_(request.limits.move_time) {
  if (!request.limits.clock) return;
  const TimeBudget budget = budget_for(*request.limits.clock);
  usual_ = budget.usual;
  most_ = std::min(budget.most, most_.value_or(budget.most));
}

std::chrono::milliseconds TimeKeeper::elapsed() const {
  return std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now() - began_);
}

bool TimeKeeper::must_stop() {
  if (!most_) return false;
  const auto spent = charged();
  return spent && *spent >= *most_;
}

bool TimeKeeper::has_thought_enough(double weight) {
  if (!usual_) return false;
  const auto spent = charged();
  // Time spent pondering was spent on this same position.
  return spent && Clock::now() - began_ >= *usual_ * weight;
}

std::optional<TimeBudget::Millis> TimeKeeper::charged() {
  const auto now = Clock::now();
  if (pondering_ == nullptr || !pondering_->load()) return now - charged_from_;
  charged_from_ = now;
  return std::nullopt;
}

}  // namespace parlour::chess

#include "games/snakes/maker/generate.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

#include "base/random.hpp"
#include "games/snakes/maker/layout.hpp"
#include "games/snakes/odds/race.hpp"

namespace parlour::snakes {
namespace {

constexpr int least_of_each = 2;
constexpr int drafts_tried = 1500;

using Draft = std::vector<Jump>;

/// Simulated annealing over boards that are all tidy, so only their length and balance are traded.
class Designer {
 public:
  explicit Designer(const BoardOrder& order)
      : order_(order), side_(side_of(order.size)), random_(order.seed) {}

  Rules design(const std::stop_token& stop) {
    Draft current = first_draft();
    Draft best = current;
    double current_cost = cost_of(current);
    double best_cost = current_cost;
    for (int tried = 0; tried < drafts_tried && !stop.stop_requested(); ++tried) {
      const Draft next = altered(current);
      const double cost = cost_of(next);
      const double heat = 1 - static_cast<double>(tried) / drafts_tried;
      if (cost > current_cost - heat * heat * std::log(unit())) continue;
      current = next;
      current_cost = cost;
      if (cost < best_cost) {
        best = next;
        best_cost = cost;
      }
    }
    return rules_for(best);
  }

 private:
  double unit() { return (random_.below(1 << 30) + 1.0) / (1 << 30); }

  Jump any_jump() { return {random_.below(order_.size) + 1, random_.below(order_.size) + 1}; }

  /// Adds a jump somewhere, if a few tries find room for one.
  void add_jump(Draft& draft) {
    for (int tries = 0; tries < 200; ++tries) {
      const Jump jump = any_jump();
      const auto crowds = [&](Jump other) { return gap_between(jump, other, side_) < least_gap; };
      if (is_shapely(jump, side_) && std::ranges::none_of(draft, crowds)) {
        draft.push_back(jump);
        return;
      }
    }
  }

  [[nodiscard]] Rules rules_for(const Draft& draft) const {
    return {std::get<Board>(Board::make(order_.size, draft)), order_.finish,
            order_.six_rolls_again};
  }

  [[nodiscard]] bool will_do(const Draft& draft) const {
    const auto ladders = std::ranges::count_if(draft, &Jump::is_ladder);
    return std::min(ladders, std::ssize(draft) - ladders) >= least_of_each &&
           !dead_end(rules_for(draft));
  }

  [[nodiscard]] int ideal_count() const { return order_.size / 8 + 2; }

  Draft first_draft() {
    for (;;) {
      Draft draft;
      for (int count = 0; count < ideal_count(); ++count) add_jump(draft);
      if (will_do(draft)) return draft;
    }
  }

  /// With a jump or two taken away, added, moved or turned round.
  Draft altered(const Draft& before) {
    for (;;) {
      Draft draft = before;
      const auto pick = [&] { return draft.begin() + random_.below(std::ssize(draft)); };
      if (random_.below(5) == 0) {
        const auto jump = pick();
        std::swap(jump->from, jump->to);
      }
      for (int count = random_.below(3); count > 0; --count) draft.erase(pick());
      for (int count = random_.below(3); count > 0; --count) add_jump(draft);
      if (draft != before && will_do(draft)) return draft;
    }
  }

  /// Low when snakes and ladders are as many as each other, and each are found all over the board.
  [[nodiscard]] double untidiness_of(Draft draft) const {
    const auto first_snake =
        std::partition(draft.begin(), draft.end(), std::mem_fn(&Jump::is_ladder));
    const std::span<const Jump> ladders(draft.begin(), first_snake);
    const std::span<const Jump> snakes(first_snake, draft.end());
    return 2 * emptiness(draft, side_) +
           0.4 * (emptiness(ladders, side_) + emptiness(snakes, side_)) +
           0.3 * std::abs(std::ssize(ladders) - std::ssize(snakes)) +
           0.2 * std::abs(std::ssize(draft) - ideal_count());
  }

  /// Being 5% off the length costs as much as two snakes too many.
  [[nodiscard]] double cost_of(const Draft& draft) const {
    const Rules rules = rules_for(draft);
    const double minutes = expected_minutes(rules, race_of(rules, order_.players, 1e-3));
    return 20 * std::abs(std::log(minutes / order_.minutes)) + untidiness_of(draft);
  }

  BoardOrder order_;
  int side_;
  Random random_;
};

}  // namespace

Rules generate_board(const BoardOrder& order, const std::stop_token& stop) {
  return Designer(order).design(stop);
}

}  // namespace parlour::snakes

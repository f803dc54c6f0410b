#include "games/snakes/odds/race.hpp"

#include <algorithm>
#include <cmath>

#include "games/snakes/odds/chain.hpp"

namespace parlour::snakes {
namespace {

constexpr double table_tolerance = 1e-13;

/// For every square at once, the chance that a player who began there has yet to finish. It goes a
/// round at a time at first, and then in strides that grow with the rounds gone by, so that even a
/// game of 10^30 rounds takes some 60,000 steps.
class Unfinished {
 public:
  Unfinished(const Rules& rules, std::span<const int> starts)
      : chain_(rules, starts), chances_(chain_.finish(), 1), next_(chances_) {
    list_links();
  }

  [[nodiscard]] double from(int square) const { return chances_[chain_.state_of(square)]; }
  [[nodiscard]] double rounds() const { return rounds_; }
  [[nodiscard]] double stride() const { return stride_; }

  void advance() {
    while (rounds_ >= single_rounds && 2 * stride_ * strides_per_doubling <= rounds_) {
      chain_.double_step();
      list_links();
      stride_ *= 2;
    }
    for (std::size_t state = 0; state < links_.size(); ++state) {
      double chance = 0;
      for (const Link link : links_[state]) chance += link.chance * chances_[link.to];
      next_[state] = chance < negligible ? 0 : chance;
    }
    chances_.swap(next_);
    rounds_ += stride_;
  }

 private:
  static constexpr double single_rounds = 16'384;
  static constexpr double strides_per_doubling = 512;

  struct Link {
    int to;
    double chance;
  };

  void list_links() {
    links_.assign(chain_.finish(), {});
    for (int from = 0; from < chain_.finish(); ++from) {
      for (int to = 0; to < chain_.finish(); ++to) {
        const double chance = chain_.chance(from, to);
        if (chance >= negligible) links_[from].push_back({to, chance});
      }
    }
  }

  Chain chain_;
  std::vector<std::vector<Link>> links_;
  std::vector<double> chances_;
  std::vector<double> next_;
  double rounds_ = 0;
  double stride_ = 1;
};

/// `lasts` is each player's chance of not finishing in this stride. Of those who finish in one
/// round, the earliest to roll wins.
void add_rounds(Race& race, double begun, std::span<const double> lasts) {
  race.expected_rounds += begun;
  for (std::size_t player = 0; player < lasts.size(); ++player) {
    race.expected_turns += begun;
    race.win_chance[player] += begun * (1 - lasts[player]);
    begun *= lasts[player];
  }
}

double chance_that_several_finish(std::span<const double> lasts) {
  double none = 1;
  double one = 0;
  double several = 0;
  for (const double last : lasts) {
    several += one * (1 - last);
    one = one * last + none * (1 - last);
    none *= last;
  }
  return several;
}

/// As `add_rounds`, taking each player's chance of finishing to be the same in every round of the
/// stride. That matters to who wins only if several finish within it, which is the uncertainty.
void add_stride(Race& race, double begun, std::span<const double> lasts, double stride) {
  race.uncertainty += begun * chance_that_several_finish(lasts);
  double all_last = 0;
  for (const double last : lasts) all_last += std::log(last);
  begun *= all_last == 0 ? stride : std::expm1(all_last) / std::expm1(all_last / stride);
  race.expected_rounds += begun;
  for (std::size_t player = 0; player < lasts.size(); ++player) {
    const double finishes = -std::expm1(std::log(lasts[player]) / stride);
    race.expected_turns += begun;
    race.win_chance[player] += begun * finishes;
    begun *= 1 - finishes;
  }
}

}  // namespace

Race race_from(const Rules& rules, std::span<const int> starts, double tolerance) {
  Unfinished unfinished(rules, starts);
  Race race{.win_chance = std::vector<double>(starts.size()), .curve = {{0, 1}}};
  std::vector<double> lasts(starts.size());
  double going_on = 1;
  while (going_on > tolerance) {
    for (std::size_t player = 0; player < starts.size(); ++player) {
      lasts[player] = unfinished.from(starts[player]);
    }
    unfinished.advance();
    const double begun = going_on;
    for (std::size_t player = 0; player < starts.size(); ++player) {
      lasts[player] = std::min(unfinished.from(starts[player]) / lasts[player], 1.0);
      going_on *= lasts[player];
    }
    if (unfinished.stride() == 1) {
      add_rounds(race, begun, lasts);
    } else {
      add_stride(race, begun, lasts, unfinished.stride());
    }
    race.curve.push_back({unfinished.rounds(), going_on});
  }
  race.uncertainty += going_on;
  return race;
}

Race race_of(const Rules& rules, int players, double tolerance) {
  return race_from(rules, std::vector<int>(players, 0), tolerance);
}

std::optional<RaceTable> RaceTable::from(const Rules& rules, std::span<const int> starts) {
  Squares resting;
  for (const int start : starts) resting |= reachable_from(rules, start);
  Unfinished unfinished(rules, starts);
  RaceTable table;
  table.lasts_.resize(rules.board.size());
  std::vector<double> before(rules.board.size(), 1);
  // A race goes on only while two players both do.
  for (double slowest = 1; slowest * slowest > table_tolerance;) {
    unfinished.advance();
    if (unfinished.stride() > 1) return std::nullopt;
    slowest = 0;
    for (int square = 0; square < rules.board.size(); ++square) {
      if (!resting[square]) continue;
      const double now = unfinished.from(square);
      table.lasts_[square].push_back(now > 0 ? std::min(now / before[square], 1.0) : 0);
      before[square] = now;
      slowest = std::max(slowest, now);
    }
  }
  return table;
}

std::vector<double> RaceTable::win_chance(std::span<const int> squares) const {
  std::vector<double> wins(squares.size());
  const std::size_t rounds = lasts_[squares.front()].size();
  double going_on = 1;
  for (std::size_t round = 0; round < rounds && going_on > table_tolerance; ++round) {
    for (std::size_t player = 0; player < squares.size(); ++player) {
      const double lasts = lasts_[squares[player]][round];
      wins[player] += going_on * (1 - lasts);
      going_on *= lasts;
    }
  }
  return wins;
}

double Race::chance_of_lasting_past(double rounds) const {
  const auto late = std::ranges::upper_bound(curve, rounds, {}, &Point::rounds);
  if (late == curve.begin()) return 1;
  if (late == curve.end()) return curve.back().going_on;
  const Point early = late[-1];
  return std::lerp(early.going_on, late->going_on,
                   (rounds - early.rounds) / (late->rounds - early.rounds));
}

double Race::rounds_for(double share) const {
  const auto late = std::ranges::find_if(curve.begin() + 1, curve.end() - 1,
                                         [&](Point point) { return point.going_on <= 1 - share; });
  const Point early = late[-1];
  const double along = (early.going_on - (1 - share)) / (early.going_on - late->going_on);
  return std::ceil(std::lerp(early.rounds, late->rounds, along));
}

Chances chances_at(const Rules& rules, const Position& position) {
  std::vector<double> by_seat(position.players);
  if (const auto seat = winner(rules, position)) {
    by_seat[*seat] = 1;
    return {by_seat};
  }
  const Seats order = playing_order(position);
  const Race race = race_from(rules, squares_in_playing_order(position));
  for (std::size_t place = 0; place < order.size(); ++place) {
    by_seat[order[place]] = race.win_chance[place];
  }
  return {by_seat, race.uncertainty};
}

double expected_minutes(const Rules& rules, const Race& race) {
  // One roll in six is a six, and does not end its turn.
  const double rolls_per_turn = rules.six_rolls_again ? die_faces / (die_faces - 1.0) : 1;
  return race.expected_turns * rolls_per_turn * seconds_per_roll / 60;
}

}  // namespace parlour::snakes

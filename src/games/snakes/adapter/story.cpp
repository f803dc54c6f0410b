#include "games/snakes/adapter/story.hpp"

#include <algorithm>
#include <tuple>

#include "games/common/actions.hpp"

namespace parlour::snakes {
namespace {

/// A win from this share of the board behind is a comeback.
constexpr double comeback_share = 0.25;
constexpr int fewest_misses_told = 2;

/// Words name a player by a list of one seat.
Json naming(int seat) {
  return Json::array({seat});
}

/// Whoever is furthest on, apart from one seat.
int best_but(const Position& position, int seat) {
  int best = -1;
  for (const int other : playing_order(position)) {
    if (other != seat && (best < 0 || position.squares[other] > position.squares[best]))
      best = other;
  }
  return best;
}

/// How far a player is ahead of all the others, or behind the best of them.
int margin_of(const Position& position, int seat) {
  const int rival = best_but(position, seat);
  return rival < 0 ? 0 : position.squares[seat] - position.squares[rival];
}

class Teller {
 public:
  Teller(const Rules& rules, std::span<const Position> positions, std::span<const Step> steps)
      : rules_(rules), positions_(positions) {
    for (std::size_t index = 0; index < steps.size(); ++index) {
      if (steps[index].kind != Step::Kind::roll) continue;
      const int seat = positions[index].turn;
      const int die = read_roll(steps[index].action, 1).value().front();
      rolls_.push_back({index, seat, die, move_by(rules, positions[index].squares[seat], die)});
    }
  }

  Story tell() && {
    tell_longest_ladder();
    tell_longest_snake();
    tell_longest_wait();
    if (!rolls_.empty() && wins(rolls_.back())) tell_win(rolls_.back());
    std::ranges::sort(story_.episodes, {},
                      [](const Episode& one) { return std::tie(one.index, one.kind); });
    return std::move(story_);
  }

 private:
  struct Roll {
    std::size_t index;
    int seat;
    int die;
    Move move;

    [[nodiscard]] int climb() const { return move.to - move.landed; }
  };

  [[nodiscard]] bool wins(const Roll& roll) const { return roll.move.to == rules_.board.size(); }
  [[nodiscard]] bool led_before(const Roll& roll) const {
    return margin_of(positions_[roll.index], roll.seat) > 0;
  }
  [[nodiscard]] bool leads_after(const Roll& roll) const {
    return margin_of(positions_[roll.index + 1], roll.seat) > 0;
  }

  void add(const std::string& kind, const Roll& roll, Json params) {
    params["player"] = naming(roll.seat);
    story_.episodes.push_back(
        {kind, roll.index, roll.seat, {"review.race." + kind, std::move(params)}});
  }

  void tell_longest_ladder() {
    // A ladder that wins is told as the win.
    const auto height = [&](const Roll& roll) { return wins(roll) ? 0 : roll.climb(); };
    const auto roll = std::ranges::max_element(rolls_, {}, height);
    if (roll == rolls_.end() || height(*roll) <= 0) return;
    add("ladder", *roll,
        {{"from", roll->move.landed},
         {"to", roll->move.to},
         {"leads", !led_before(*roll) && leads_after(*roll)}});
  }

  void tell_longest_snake() {
    const auto roll = std::ranges::min_element(rolls_, {}, &Roll::climb);
    if (roll == rolls_.end() || roll->climb() >= 0) return;
    add("snake", *roll,
        {{"from", roll->move.landed},
         {"to", roll->move.to},
         {"led", led_before(*roll) && !leads_after(*roll)}});
  }

  /// The most rolls in a row that one player made within a roll of the finish, without winning.
  void tell_longest_wait() {
    std::array<int, most_players> misses{};
    const Roll* last = nullptr;
    int most = fewest_misses_told - 1;
    for (const Roll& roll : rolls_) {
      const bool missed = roll.move.from + die_faces >= rules_.board.size() && !wins(roll);
      misses[roll.seat] = missed ? misses[roll.seat] + 1 : 0;
      if (misses[roll.seat] <= most) continue;
      most = misses[roll.seat];
      last = &roll;
    }
    if (last != nullptr) add("wait", *last, {{"count", most}});
  }

  void tell_win(const Roll& win) {
    // The winner's last move from behind to in front, unless it has been told already.
    std::size_t last_behind = 0;
    for (std::size_t index = 0; index <= win.index; ++index) {
      if (margin_of(positions_[index], win.seat) < 0) last_behind = index;
    }
    const auto overtakes = std::ranges::find(rolls_, last_behind, &Roll::index);
    if (last_behind > 0 && last_behind < win.index && overtakes != rolls_.end() &&
        overtakes->seat == win.seat && leads_after(*overtakes) &&
        std::ranges::count(story_.episodes, last_behind, &Episode::index) == 0) {
      add("lead", *overtakes, {{"square", overtakes->move.to}});
    }
    add("win", win, {{"die", win.die}, {"climbed", win.climb() > 0}});
    story_.summary = summary_of(win, last_behind);
    story_.summary->params["winner"] = naming(win.seat);
  }

  [[nodiscard]] Words summary_of(const Roll& win, std::size_t last_behind) const {
    const auto margin = [&](const Position& position) { return margin_of(position, win.seat); };
    const Position& worst = *std::ranges::min_element(positions_, {}, margin);
    if (-margin(worst) >= comeback_share * rules_.board.size()) {
      return {"review.race.comeback",
              {{"gap", -margin(worst)}, {"leader", naming(best_but(worst, win.seat))}}};
    }
    const Position& end = positions_.back();
    Json params = {{"gap", margin(end)}, {"second", naming(best_but(end, win.seat))}};
    if (margin(end) <= die_faces) return {"review.race.close", std::move(params)};
    const auto first_round = static_cast<std::size_t>(end.players);
    if (last_behind < first_round && win.index >= first_round)
      return {"review.race.led", Json::object()};
    params["changes"] = changes_of_lead();
    return {"review.race.won", std::move(params)};
  }

  [[nodiscard]] int changes_of_lead() const {
    std::optional<int> leader;
    int changes = 0;
    for (const Position& position : positions_) {
      const int first = best_but(position, -1);
      if (margin_of(position, first) <= 0) continue;
      changes += leader && *leader != first ? 1 : 0;
      leader = first;
    }
    return changes;
  }

  const Rules& rules_;
  std::span<const Position> positions_;
  std::vector<Roll> rolls_;
  Story story_;
};

}  // namespace

Story tell_race(const Rules& rules, std::span<const Position> positions,
                std::span<const Step> steps) {
  return Teller(rules, positions, steps).tell();
}

}  // namespace parlour::snakes

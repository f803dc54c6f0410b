#include "games/common/review/review.hpp"

#include <algorithm>
#include <cmath>

#include "games/common/actions.hpp"

namespace parlour {
namespace {

constexpr std::size_t turning_points_shown = 3;
/// Chances that are closer than this differ only by rounding.
constexpr double same_chance = 1e-6;
constexpr double least_swing = 0.01;

class Ledger {
 public:
  Ledger(const PlayedGame& played, const Judge& judge, const Game& game)
      : played_(played), now_(judge.prospects(game.position())) {
    review_.contestants = judge.contestants();
    review_.exact = judge.is_exact();
    review_.chances.push_back(now_.chances);
    for (const double chance : now_.chances) review_.accounts.push_back({.start = chance});
    if (now_.decided) review_.decided_after = 0;
  }

  void add(const Step& step, int seat, Prospects next) {
    const TurningPoint point{review_.chances.size() - 1, step.kind, step.action, "", seat, seat};
    if (!now_.decided) {
      if (step.kind == Step::Kind::roll) add_roll(point, next);
      if (step.kind == Step::Kind::move) add_move(point, next);
      if (step.kind == Step::Kind::remark) add_retirement(seat, next);
      if (next.decided) review_.decided_after = point.index + 1;
    }
    now_ = std::move(next);
    review_.chances.push_back(now_.chances);
  }

  Review close() {
    for (int seat = 0; seat < seats(); ++seat) review_.accounts[seat].end = now_.chances[seat];
    choose_turning_points();
    return std::move(review_);
  }

 private:
  [[nodiscard]] int seats() const { return static_cast<int>(now_.chances.size()); }

  [[nodiscard]] double of_team(const std::vector<double>& chances, int member) const {
    double chance = 0;
    for (int seat = 0; seat < seats(); ++seat) {
      if (review_.contestants[seat].team != review_.contestants[member].team) continue;
      chance = std::max(chance, chances[seat]);
    }
    return chance;
  }

  void add_roll(TurningPoint point, const Prospects& next) {
    ++review_.rolls;
    const auto luck_of = [&](int seat) { return next.chances[seat] - now_.average_roll[seat]; };
    for (int seat = 0; seat < seats(); ++seat) {
      Account& account = review_.accounts[seat];
      account.luck += luck_of(seat);
      if (seat == point.seat) account.own_rolls += luck_of(seat);
      account.team_luck += of_team(next.chances, seat) - of_team(now_.average_roll, seat);
      account.remainder += now_.average_roll[seat] - now_.chances[seat];
      if (std::abs(luck_of(seat)) > std::abs(luck_of(point.affected)) + same_chance) {
        point.affected = seat;
      }
    }
    point.swing = std::abs(luck_of(point.affected));
    candidates_.push_back(std::move(point));
  }

  void add_move(TurningPoint point, const Prospects& next) {
    const auto [worst, best] = std::ranges::minmax(now_.moves, {}, &RatedAction::chance);
    const bool chose =
        best.chance - worst.chance > same_chance && !played_.stood_in.contains(point.index);
    for (int seat = 0; seat < seats(); ++seat) {
      Account& account = review_.accounts[seat];
      (chose && seat == point.seat ? account.skill : account.others) +=
          next.chances[seat] - now_.chances[seat];
    }
    if (!chose) return;
    point.best = best.action;
    point.swing = best.chance - next.chances[point.seat];
    Account& account = review_.accounts[point.seat];
    ++account.choices;
    if (point.swing <= same_chance) ++account.best_choices;
    account.at_stake += best.chance - worst.chance;
    candidates_.push_back(std::move(point));
  }

  void add_retirement(int retired, const Prospects& next) {
    for (int seat = 0; seat < seats(); ++seat) {
      review_.accounts[seat].retirements += next.chances[seat] - now_.chances[seat];
    }
    if (next.decided) review_.conceded_by = retired;
  }

  /// The greatest swings. Dice swing more than moves do, so a place is kept for the costliest
  /// choice, which is the one worth trying again: a person's, if any made one.
  void choose_turning_points() {
    std::erase_if(candidates_, [](const TurningPoint& point) { return point.swing < least_swing; });
    std::ranges::sort(candidates_, {}, [](const TurningPoint& point) {
      return std::pair(-point.swing, point.index);
    });
    auto costliest = std::ranges::find_if(candidates_, [&](const TurningPoint& point) {
      const bool person = played_.players.empty() || !played_.players[point.seat].computer;
      return point.kind == Step::Kind::move && person;
    });
    if (costliest == candidates_.end()) {
      costliest = std::ranges::find(candidates_, Step::Kind::move, &TurningPoint::kind);
    }
    if (costliest != candidates_.end()) std::rotate(candidates_.begin(), costliest, costliest + 1);
    candidates_.resize(std::min(candidates_.size(), turning_points_shown));
    std::ranges::sort(candidates_, {}, &TurningPoint::index);
    review_.turning_points = std::move(candidates_);
  }

  const PlayedGame& played_;
  Prospects now_;
  Review review_;
  std::vector<TurningPoint> candidates_;
};

bool was_set_up(const GameKind& kind, const Game& game) {
  Setup usual = game.setup();
  usual.start = nullptr;
  usual.starter = game.turn().seat;
  const auto opening = kind.open(usual);
  return !opening || (*opening)->position() != game.position();
}

/// A ruling names its seat, which need not be the one to act.
int seat_behind(const Step& step, const Game& game, int to_act) {
  for (int seat = 0; step.kind == Step::Kind::remark && seat < game.setup().seats; ++seat) {
    if (step.action == write_ruling(game, {Ruling::Kind::resignation, seat})) return seat;
  }
  return to_act;
}

}  // namespace

std::optional<double> accuracy_of(const Account& account) {
  if (account.choices == 0) return std::nullopt;
  return std::clamp(1 + account.skill / account.at_stake, 0.0, 1.0);
}

Checked<Review> review(const PlayedGame& played, const std::stop_token& stop) {
  const GameKind& kind = *played.kind;
  const auto opened = kind.open(played.setup);
  if (!opened) return pass_on(opened);
  Game& game = **opened;
  const auto judge = kind.judge(game.setup());
  if (!judge) return pass_on(judge);

  const bool set_up = was_set_up(kind, game);
  const Json start = game.position();
  std::vector<Step> steps;
  Ledger ledger(played, **judge, game);
  for (std::size_t index = 0; index < played.actions.size(); ++index) {
    if (stop.stop_requested()) return refuse(Fault::unavailable, "review.stopped");
    const int to_act = game.turn().seat;
    const auto step = replay_action(played, index, game);
    if (!step) return pass_on(step);
    ledger.add(*step, seat_behind(*step, game, to_act), (*judge)->prospects(step->position.tree()));
    steps.push_back(*step);
  }
  Review review = ledger.close();
  review.set_up = set_up;
  review.story = (*judge)->story_of(start, steps);
  return review;
}

}  // namespace parlour

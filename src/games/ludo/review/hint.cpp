#include "games/ludo/review/hint.hpp"

#include <algorithm>
#include <tuple>

#include "games/ludo/review/appraisal.hpp"
#include "games/ludo/review/plain_odds.hpp"

namespace parlour::ludo {
namespace {

/// Two orders of playing two dice may be rated this far apart by rounding alone.
constexpr double same_merit = 1e-7;

/// A move, played on a copy, and what came of it.
struct Tried {
  Tried(const Match& match, Move move) : after(match) {
    Board board = match.board();
    rests_on = make_move(match.rules(), board, match.mover(), move, *this).rests_on;
    after.play(move);
  }

  void operator()(const event::Captured& captured) {
    if (!victim) victim = captured.victim;
  }
  void operator()(const event::Jumped& /*jumped*/) { jumped = true; }
  template <typename Event>
  void operator()(const Event& /*event*/) {}

  [[nodiscard]] bool leaves_a_die() const { return !after.moves().empty(); }

  Match after;
  Progress rests_on = in_base;
  std::optional<Stack> victim;
  bool jumped = false;
};

Move highest_rated(const RatedMoves& rated) {
  return std::ranges::max_element(rated, {}, &RatedMove::merit)->move;
}

Peril peril_on(const Danger& danger, Colour prey, Progress square) {
  Peril peril{.prey = prey, .at = square, .chance = danger.on(square)};
  peril.uncertainty = danger.uncertainty();
  for (const Colour hunter : all_colours) {
    peril.hunters.add_if(hunter, danger.from(hunter).chance[square] > 0);
    peril.catchers[index_of(hunter)] = danger.from(hunter).catchers[square];
  }
  return peril;
}

class Reasoning {
 public:
  explicit Reasoning(const Match& match)
      : match_(match), rules_(match.rules()), mover_(match.mover()) {}

  Hint about(Move move, const Move* runner_up) {
    if (match_.moves().size() == 1) return {move, Why::only_move};
    const Tried tried(match_, move);
    if (is_done(rules_, tried.after.board()[mover_])) return {move, Why::done};
    if (tried.victim) {
      const bool opens = match_.board().is_kept_out(rules_, mover_);
      return {move, opens ? Why::opens_column : Why::captures, tried.victim};
    }
    if (tried.rests_on == rules_.home()) return {move, Why::gets_home};
    if (tried.rests_on == in_base) return {move};

    // With a die left, the move is half of a plan, and the piece may not stay where it lands.
    Tried plan = tried;
    bool moves_on = false;
    if (tried.leaves_a_die()) {
      const Move next = highest_rated(appraise_moves(tried.after));
      plan = Tried(tried.after, next);
      moves_on = next.from == tried.rests_on;
      if (!moves_on) plan.rests_on = tried.rests_on;
    }
    if (const auto peril = escaped(move, plan)) return {move, Why::escapes, {}, peril};
    if (plan.victim) return {move, Why::prepares, plan.victim};
    if (move.enters()) return {move, Why::enters};
    if (moves_on) return {move, tried.jumped ? Why::jumps : Why::unexplained};
    return about_landing(move, tried, runner_up);
  }

 private:
  [[nodiscard]] bool is_on_track(Progress place) const { return rules_.track().has(place); }

  Hint about_landing(Move move, const Tried& tried, const Move* runner_up) {
    const Progress square = tried.rests_on;
    if (is_on_track(square) && !move.pair && match_.board()[mover_].count_on(square) == 1) {
      if (tried.after.board().blocks_of(rules_, mover_).has(square)) return {move, Why::blocks};
      if (!is_safe(square, 1) && is_safe(square, 2)) return {move, Why::pairs};
    }
    if (rules_.column().has(square) && is_on_track(move.from)) return {move, Why::column};
    if (runner_up != nullptr && !tried.leaves_a_die()) {
      if (const auto peril = avoided(tried, *runner_up)) return {move, Why::avoids, {}, peril};
    }
    if (tried.jumped) return {move, Why::jumps};
    if (is_on_track(square) && is_safe(square, 1)) return {move, Why::shelters};
    if (const auto peril = chased(tried)) return {move, Why::chases, {}, peril};
    return {move, quiet_reason(move, tried, runner_up)};
  }

  [[nodiscard]] Why quiet_reason(Move move, const Tried& tried, const Move* runner_up) const {
    const Pieces& own = match_.board()[mover_];
    if (runner_up != nullptr && !tried.leaves_a_die()) {
      const Tried other(match_, *runner_up);
      const auto breaks_a_block = [&](Move one) {
        return match_.board().blocks_of(rules_, mover_).has(one.from) &&
               own.count_on(one.from) == 2 && !one.pair;
      };
      if (breaks_a_block(*runner_up) && !breaks_a_block(move)) return Why::keeps_block;
      if (is_on_track(tried.rests_on) && danger_after(other) > 0) {
        const Danger danger(rules_, tried.after.position(), mover_);
        if (danger.on(tried.rests_on) + danger.uncertainty() == 0) return Why::lands_clear;
      }
    }
    const Places others = match_.board().in_play(rules_, mover_).without(move.from);
    const bool is_foremost = others.any() && !others.between(move.from, rules_.home()).any();
    return is_foremost && tried.rests_on > move.from ? Why::leads : Why::unexplained;
  }

  const Danger& danger_now() {
    if (!danger_now_) danger_now_.emplace(rules_, match_.position(), mover_);
    return *danger_now_;
  }

  [[nodiscard]] double danger_after(const Tried& tried) const {
    if (!is_on_track(tried.rests_on)) return 0;
    return Danger(rules_, tried.after.position(), mover_).on(tried.rests_on);
  }

  /// Whether so many pieces could never be caught there, not even by a piece that comes out.
  [[nodiscard]] bool is_safe(Progress square, int pieces) const {
    const Colour starts_there = rules_.clockwise(mover_, square / arm_length);
    const bool entered_on = square % arm_length == 0 &&
                            match_.position().playing.has(starts_there) &&
                            rules_.are_opponents(mover_, starts_there);
    return !is_captured(rules_, {mover_, square, pieces}, entered_on);
  }

  std::optional<Peril> escaped(Move move, const Tried& plan) {
    if (!is_on_track(move.from) || plan.rests_on == in_base) return std::nullopt;
    const double before = danger_now().on(move.from);
    if (before < least_plain_chance || danger_after(plan) > before / 2) return std::nullopt;
    return peril_on(danger_now(), mover_, move.from);
  }

  std::optional<Peril> avoided(const Tried& tried, Move runner_up) {
    const Tried other(match_, runner_up);
    if (other.leaves_a_die() || !is_on_track(other.rests_on)) return std::nullopt;
    const Danger danger(rules_, other.after.position(), mover_);
    const double there = danger.on(other.rests_on);
    if (there < least_plain_chance || danger_now().on(runner_up.from) > there / 2 ||
        danger_after(tried) > there / 2) {
      return std::nullopt;
    }
    return peril_on(danger, mover_, other.rests_on);
  }

  /// The furthest-come piece that this one can now catch, at least twice as often as before.
  [[nodiscard]] std::optional<Peril> chased(const Tried& tried) const {
    if (tried.after.mover() == mover_ || !is_on_track(tried.rests_on)) return std::nullopt;
    std::optional<Peril> best;
    for (const Colour prey : match_.position().playing) {
      const Places targets = match_.board()[prey].places() & rules_.track();
      if (!rules_.are_opponents(mover_, prey) || !targets.any()) continue;
      const Threat then = threat_from(rules_, tried.after.position(), mover_, prey);
      std::optional<Threat> now;
      for (const Progress square : targets) {
        const double chance = then.chance[square];
        if (!then.catchers[square].has(tried.rests_on) || chance < least_plain_chance) continue;
        if (!now) now = threat_from(rules_, match_.position(), mover_, prey);
        if (now->chance[square] > chance / 2 || (best && best->at >= square)) continue;
        best = {.prey = prey, .at = square, .chance = chance, .uncertainty = then.uncertainty};
        best->hunters.add(mover_);
        best->catchers[index_of(mover_)] = Places::of(tried.rests_on);
      }
    }
    return best;
  }

  const Match& match_;
  const Rulebook& rules_;
  Colour mover_;
  std::optional<Danger> danger_now_;
};

}  // namespace

Hint hint_for(const Match& match) {
  RatedMoves rated = appraise_moves(match);
  std::ranges::sort(rated, std::greater(), [](const RatedMove& one) {
    return std::tuple(one.merit, one.move.from, one.move.roll, one.move.pair);
  });
  const auto* const worse = std::ranges::find_if(
      rated, [&](const RatedMove& one) { return one.merit < rated[0].merit - same_merit; });
  const Move* const runner_up = worse == rated.end() ? nullptr : &worse->move;

  Reasoning reasoning(match);
  Hint hint = reasoning.about(rated[0].move, runner_up);
  for (const RatedMove* tied = rated.begin() + 1; tied != worse; ++tied) {
    const Hint other = reasoning.about(tied->move, runner_up);
    if (other.why < hint.why) hint = other;
  }
  return hint;
}

Hint reason_for(const Match& match, Move move, const Move* runner_up) {
  return Reasoning(match).about(move, runner_up);
}

}  // namespace parlour::ludo

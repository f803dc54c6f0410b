#include "games/ludo/review/danger.hpp"

#include <algorithm>
#include <map>

#include "games/ludo/review/rolls.hpp"

namespace parlour::ludo {
namespace {

/// Unlimited sixes or a chain of captures can make a turn very long, so the search has bounds. Work
/// is counted in moves, and a position costs as much as many of them.
constexpr double too_rare_to_follow = 1e-6;
constexpr long most_work = 4'000'000;
constexpr long work_per_position = 200;
/// A further roll is not begun unless there is room for this much more work.
constexpr long least_growth = 3;

Places squares_taken_by(const Rulebook& rules, const Board& board, Colour other, Colour seen_by) {
  return rules.seen_from_behind(board[other].places(), rules.corners_between(seen_by, other));
}

/// Notes the squares on which a move catches the prey, or would if it had a piece there.
struct Snare {
  const Rulebook& rules;
  Colour hunter;
  Colour prey;
  Places empty;
  Places caught{};

  void operator()(const event::Moved& moved) {
    comes_down_on(rules.after_bounce(count_of(rules, moved.move, moved.kept_out)),
                  moved.move.enters());
  }
  void operator()(const event::Jumped& jumped) { comes_down_on(jumped.to, false); }
  void operator()(const event::Captured& captured) {
    if (captured.victim.colour == prey) caught |= Places::of(captured.victim.at);
  }
  template <typename Event>
  void operator()(const Event& /*event*/) {}

  void comes_down_on(Progress place, bool entering) {
    if (!rules.track().has(place)) return;
    const Stack lone{prey, rules.as_counted_by(prey, hunter, place), 1};
    if (empty.has(lone.at) && is_captured(rules, lone, entering)) caught |= Places::of(lone.at);
  }
};

/// Expectimax over one turn, for every square at once. That is sound because a lone piece changes
/// nothing about the hunter's moves until it is caught.
class Hunt {
 public:
  Hunt(const Match& start, Colour prey)
      : start_(start), snare_{start.rules(), start.mover(), prey, start.rules().track()} {
    for (const Colour colour : start.position().playing) {
      snare_.empty = snare_.empty - squares_taken_by(start.rules(), start.board(), colour, prey);
    }
  }

  /// Follows one more roll each time, until no turn is longer or the work is used up.
  Threat threat() {
    Threat threat{.catchers = first_move_catchers(), .uncertainty = 1};
    for (int rolls = 1; threat.uncertainty > too_rare_to_follow; ++rolls) {
      const Odds& odds = before_roll(start_, rolls);
      if (is_tired()) break;
      threat.chance = odds.caught;
      threat.uncertainty = odds.cut_short;
      if (work_ * least_growth > most_work) break;
    }
    return threat;
  }

 private:
  struct Odds {
    ByTrackSquare<double> caught{};
    double cut_short = 0;
  };

  /// The most that any way of playing one roll does for each square.
  struct Reach {
    Places at_once{};
    Odds later;
  };

  /// Each colour's places, then the sixes, tries and rolls left, and whether the hunter has
  /// captured.
  using Key = std::array<std::uint32_t, most_arms + 1>;

  static Key key_of(const Position& position, int rolls) {
    Key key{};
    for (const Colour colour : position.playing) {
      std::uint32_t& packed = key[index_of(colour)];
      for (const Progress place : position.board[colour].list()) {
        packed = packed * 128 + place - behind_start;
      }
    }
    const bool has_captured = position.board.captors().has(position.turn.colour);
    key.back() =
        ((rolls * 4 + position.turn.sixes) * 4 + position.turn.tries) * 2 + int{has_captured};
    return key;
  }

  [[nodiscard]] bool is_tired() const { return work_ > most_work; }

  const Odds& before_roll(const Match& match, int rolls) {
    const auto [entry, is_new] = known_.try_emplace(key_of(match.position(), rolls));
    Odds& odds = entry->second;
    if (!is_new || is_tired()) return odds;
    work_ += work_per_position;
    for_each_roll(match.rules(), [&](Dice dice, double chance) {
      Match rolled = match;
      rolled.roll(dice);
      Reach reach;
      play_out(rolled, rolls - 1, reach);
      for (const Progress square : reach.at_once) reach.later.caught[square] = 1;
      for (std::size_t at = 0; at < odds.caught.all.size(); ++at) {
        odds.caught.all[at] += chance * reach.later.caught.all[at];
      }
      odds.cut_short += chance * reach.later.cut_short;
    });
    return odds;
  }

  void play_out(const Match& match, int rolls, Reach& reach) {
    if (match.is_over() || match.roller() != snare_.hunter) return;
    if (match.moves().empty()) return roll_again(match, rolls, reach.later);
    for (const Move move : match.moves().all()) {
      Match moved = match;
      Snare snare = snare_;
      moved.play(move, snare);
      ++work_;
      reach.at_once |= snare.caught;
      play_out(moved, rolls, reach);
    }
  }

  void roll_again(const Match& match, int rolls, Odds& most) {
    if (rolls == 0) {
      most.cut_short = 1;
      return;
    }
    const Odds& odds = before_roll(match, rolls);
    for (std::size_t at = 0; at < odds.caught.all.size(); ++at) {
      most.caught.all[at] = std::max(most.caught.all[at], odds.caught.all[at]);
    }
    most.cut_short = std::max(most.cut_short, odds.cut_short);
  }

  [[nodiscard]] ByTrackSquare<Places> first_move_catchers() const {
    ByTrackSquare<Places> catchers{};
    for_each_roll(start_.rules(), [&](Dice dice, double /*chance*/) {
      Match rolled = start_;
      rolled.roll(dice);
      for (const Move move : rolled.moves().all()) {
        Match moved = rolled;
        Snare snare = snare_;
        moved.play(move, snare);
        for (const Progress square : snare.caught) catchers[square] |= Places::of(move.from);
      }
    });
    return catchers;
  }

  const Match& start_;
  Snare snare_;
  std::map<Key, Odds> known_;
  long work_ = 0;
};

}  // namespace

Threat threat_from(const Rulebook& rules, const Position& position, Colour hunter, Colour prey) {
  Position turn = position;
  turn.turn = new_turn(rules, position, hunter);
  const Match start(rules, turn);
  return Hunt(start, prey).threat();
}

Danger::Danger(const Rulebook& rules, const Position& position, Colour prey)
    : track_(rules.track()) {
  if (position.is_over() || !position.playing.has(prey)) return;
  for (const Colour roller : rollers(rules, position)) {
    if (!rules.are_opponents(roller, prey)) continue;
    const Colour hunter = moved_by(rules, position, roller);
    if (hunter == roller) threats_[index_of(hunter)] = threat_from(rules, position, hunter, prey);
    turns_.push_back(hunter);
  }
}

double Danger::on(Progress place) const {
  if (!track_.has(place)) return 0;
  double caught = 0;
  for (const Colour hunter : turns_) caught += (1 - caught) * from(hunter).chance[place];
  return std::min(caught, 1.0);
}

double Danger::uncertainty() const {
  double some = 0;
  for (const Colour hunter : turns_) some += (1 - some) * from(hunter).uncertainty;
  return some;
}

Places squares_of_others(const Rulebook& rules, const Board& board, Colour colour) {
  Places taken;
  for (const Colour other : rules.colours()) taken |= squares_taken_by(rules, board, other, colour);
  return taken - board[colour].places();
}

DangerMap map_danger(const Match& match) {
  const Rulebook& rules = match.rules();
  const Colour colour = match.mover();
  const Danger now(rules, match.position(), colour);
  const Places taken = squares_of_others(rules, match.board(), colour);
  DangerMap map{.uncertainty = now.uncertainty()};
  for (const Progress square : rules.track() - taken) map.chance[square] = now.on(square);
  const Pieces& own = match.board()[colour];
  Places tried;
  for (const Move move : match.moves().all()) {
    Position after = match.position();
    const Progress square = make_move(rules, after.board, colour, move).rests_on;
    const bool changes_the_way = taken.has(square) || (own.pairs() & rules.track()).has(move.from);
    if (!(rules.track() - own.places()).has(square) || !changes_the_way) continue;
    const Danger then(rules, after, colour);
    map.chance[square] = std::max(then.on(square), tried.has(square) ? *map.chance[square] : 0);
    tried |= Places::of(square);
    map.uncertainty = std::max(map.uncertainty, then.uncertainty());
  }
  return map;
}

}  // namespace parlour::ludo

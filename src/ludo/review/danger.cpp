#include "ludo/review/danger.hpp"

#include <algorithm>
#include <map>

#include "ludo/review/rolls.hpp"

namespace parlour::ludo {
namespace {

/// Without the rule of three sixes a turn has no longest length, so there has to be a horizon.
constexpr int most_rolls_followed = 10;
constexpr int every_roll = most_rolls_followed + 1;
constexpr long most_moves_tried = 3'000'000;

Places squares_taken_by(const Board& board, Colour other, Colour seen_by) {
  const Places own = board[other].places() & track;
  return other == seen_by ? own : own.turned(corners_between(seen_by, other)) & track;
}

/// Notes the squares on which a move catches the prey, or would if it had a piece there.
struct Snare {
  const Rules& rules;
  Colour hunter;
  Colour prey;
  Places empty;
  Places caught{};

  void operator()(const event::Moved& moved) {
    comes_down_on(after_bounce(moved.move.count()), moved.move.enters());
  }
  void operator()(const event::Jumped& jumped) { comes_down_on(jumped.to, false); }
  void operator()(const event::Captured& captured) {
    if (captured.victim.colour == prey) caught |= Places::of(captured.victim.at);
  }
  template <typename Event>
  void operator()(const Event& /*event*/) {}

  void comes_down_on(Progress place, bool entering) {
    if (!track.has(place)) return;
    const Stack lone{prey, seen_from_behind(place, corners_between(prey, hunter)), 1};
    if (empty.has(lone.at) && is_captured(rules, lone, entering)) caught |= Places::of(lone.at);
  }
};

/// Expectimax over one turn, for every square at once. That is sound because a lone piece changes
/// nothing about the hunter's moves until it is caught.
class Hunt {
 public:
  Hunt(const Match& start, Colour prey)
      : start_(start), snare_{start.rules(), start.mover(), prey, track} {
    for (const Colour colour : all_colours) {
      snare_.empty = snare_.empty - squares_taken_by(start.board(), colour, prey);
    }
  }

  Threat threat() {
    const Odds odds = follow_the_turn();
    return {odds.caught, first_move_catchers(), odds.cut_short};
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

  /// Each colour's places, then the sixes, tries and rolls left.
  using Key = std::array<std::uint32_t, all_colours.size() + 1>;

  static Key key_of(const Position& position, int rolls) {
    Key key{};
    for (const Colour colour : all_colours) {
      std::uint32_t& packed = key[index_of(colour)];
      for (const Progress place : position.board[colour].list()) packed = packed * 64 + place + 1;
    }
    key.back() = (rolls * 4 + position.turn.sixes) * 4 + position.turn.tries;
    return key;
  }

  [[nodiscard]] bool is_tired() const { return moves_tried_ > most_moves_tried; }

  /// As far as it goes or, if that is too much work, one roll further each time until the work is
  /// used up again.
  Odds follow_the_turn() {
    const Odds whole =
        before_roll(start_, start_.rules().three_sixes ? every_roll : most_rolls_followed);
    if (!is_tired()) return whole;
    known_.clear();
    moves_tried_ = 0;
    Odds odds;
    for (int rolls = 1; rolls <= most_rolls_followed; ++rolls) {
      const Odds& deeper = before_roll(start_, rolls);
      if (is_tired()) break;
      odds = deeper;
    }
    return odds;
  }

  const Odds& before_roll(const Match& match, int rolls) {
    const auto [entry, is_new] = known_.try_emplace(key_of(match.position(), rolls));
    Odds& odds = entry->second;
    if (!is_new || is_tired()) return odds;
    for_each_roll(match.rules(), [&](Dice dice, double chance) {
      Match rolled = match;
      rolled.roll(dice);
      Reach reach;
      play_out(rolled, rolls == every_roll ? rolls : rolls - 1, reach);
      for (const Progress square : reach.at_once) reach.later.caught[square] = 1;
      for (const Progress square : track)
        odds.caught[square] += chance * reach.later.caught[square];
      odds.cut_short += chance * reach.later.cut_short;
    });
    return odds;
  }

  void play_out(const Match& match, int rolls, Reach& reach) {
    if (match.is_over() || match.mover() != snare_.hunter) return;
    if (match.moves().empty()) return roll_again(match, rolls, reach.later);
    for (const Move move : match.moves().all()) {
      Match moved = match;
      Snare snare = snare_;
      moved.play(move, snare);
      ++moves_tried_;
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
    for (const Progress square : track) {
      most.caught[square] = std::max(most.caught[square], odds.caught[square]);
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
  long moves_tried_ = 0;
};

}  // namespace

Threat threat_from(const Rulebook& rules, const Position& position, Colour hunter, Colour prey) {
  Position turn = position;
  turn.turn = new_turn(rules, position.board, hunter);
  const Match start(rules, turn);
  return Hunt(start, prey).threat();
}

Danger::Danger(const Rulebook& rules, const Position& position, Colour prey) {
  if (position.is_over() || !position.playing.has(prey)) return;
  for (const Colour hunter : position.playing) {
    if (!are_opponents(rules, hunter, prey)) continue;
    threats_[index_of(hunter)] = threat_from(rules, position, hunter, prey);
  }
}

double Danger::on(Progress place) const {
  if (!track.has(place)) return 0;
  double caught = 0;
  for (const Threat& threat : threats_) caught += (1 - caught) * threat.chance[place];
  return std::min(caught, 1.0);
}

double Danger::uncertainty() const {
  double some = 0;
  for (const Threat& threat : threats_) some += (1 - some) * threat.uncertainty;
  return some;
}

Places squares_of_others(const Board& board, Colour colour) {
  Places taken;
  for (const Colour other : all_colours) taken |= squares_taken_by(board, other, colour);
  return taken - board[colour].places();
}

DangerMap map_danger(const Match& match) {
  const Colour colour = match.mover();
  const Danger now(match.rules(), match.position(), colour);
  const Places taken = squares_of_others(match.board(), colour);
  DangerMap map{.uncertainty = now.uncertainty()};
  for (const Progress square : track - taken) map.chance[square] = now.on(square);
  const Pieces& own = match.board()[colour];
  Places tried;
  for (const Move move : match.moves().all()) {
    Position after = match.position();
    const Progress square = make_move(match.rules(), after.board, colour, move).rests_on;
    const bool changes_the_way = taken.has(square) || (own.pairs() & track).has(move.from);
    if (!(track - own.places()).has(square) || !changes_the_way) continue;
    const Danger then(match.rules(), after, colour);
    map.chance[square] = std::max(then.on(square), tried.has(square) ? *map.chance[square] : 0);
    tried |= Places::of(square);
    map.uncertainty = std::max(map.uncertainty, then.uncertainty());
  }
  return map;
}

}  // namespace parlour::ludo

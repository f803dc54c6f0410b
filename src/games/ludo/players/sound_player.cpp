// Level 2. Worth is counted in squares, and in whole numbers so that every machine plays alike.
#include <algorithm>
#include <limits>

#include "games/ludo/players/players.hpp"

namespace parlour::ludo {
namespace {

constexpr int worth_of_coming_out = 20;
constexpr int worth_of_the_column = 4;
constexpr int worth_of_finishing = 14;
constexpr int worth_of_a_roll = 6;
constexpr int worth_of_being_let_in = 60;  ///< To the column, where that takes a capture.
constexpr int reserve_discount = 3;        ///< For the hindmost pieces, where not all must finish.

// Chances of being caught, out of `certain`.
constexpr int certain = 1024;
constexpr int by_one_roll = certain / 6;
constexpr int by_two_rolls = 40;
constexpr int from_further_back = 25;
constexpr int most_danger = certain * 3 / 4;

/// The share of an opponent's danger that is counted: they may move away before it falls.
constexpr int percent_of_their_danger = 60;

template <Form F>
int worth_at(const BasicRulebook<F>& rules, Progress place) {
  if (place == in_base) return 0;
  if (place <= rules.last_track_square()) return worth_of_coming_out + place;
  // Going deeper into the column gains nothing, since the finish needs one exact roll from
  // anywhere.
  return worth_of_coming_out + rules.first_column_square() + worth_of_the_column +
         (place == rules.home() ? worth_of_finishing : 0);
}

/// The chance that `hunter` catches a piece on `target`, as the hunter counts squares.
template <Form F>
int chance_of_capture(const BasicRulebook<F>& rules, const BasicBoard<F>& board, Colour hunter,
                      Progress target) {
  const BasicPlaces<F> places = board[hunter].places();
  const bool waits_to_enter = places.has(in_base);
  int chance = 0;
  if (waits_to_enter && target == start_square && rules.board != Marks::safe_squares) {
    chance = by_one_roll;
  }
  if (rules.globes().has(target)) return chance;
  if (waits_to_enter && target > start_square && target <= 6) chance = by_one_roll / 6;
  const bool kept_out = board.is_kept_out(rules, hunter);
  for (const Progress from : places& rules.approaches_to(target, rules.ring_length(), kept_out)) {
    const int gap = rules.gap_between(from, target);
    if (gap > longest_move) {
      chance += from_further_back;
      continue;
    }
    if (gap > 6) chance += by_two_rolls * rules.dice;
    for (int die = 1; die <= 6; ++die) {
      const Progress count = rules.count(from, die, kept_out);
      if (die == gap || rules.arrival(count, kept_out).jumps_to == target) chance += by_one_roll;
    }
  }
  return chance;
}

/// What a colour's pieces are worth, less what it stands to lose before it moves again.
template <Form F>
int prospects_of(const BasicRulebook<F>& rules, const BasicBoard<F>& board, Colour colour,
                 Colour mover) {
  const BasicPieces<F>& own = board[colour];
  const BasicPlaces<F> exposed =
      rules.track() - board.blocks_of(rules, colour) - own.pairs().only_if(rules.pairs_protected);
  const auto places = own.list();
  int prospects = board.is_kept_out(rules, colour) ? -worth_of_being_let_in * certain : 0;
  for (int piece = 0; piece < pieces_each; ++piece) {
    const Progress place = places[piece];
    int danger = 0;
    for (int corners = 1; exposed.has(place) && corners < rules.arm_count(); ++corners) {
      const Colour other = rules.clockwise(colour, corners);
      const Progress target = rules.as_counted_by(other, colour, place);
      if (!rules.are_opponents(colour, other) || !rules.track().has(target)) continue;
      danger += chance_of_capture(rules, board, other, target);
    }
    if (colour != mover) danger = danger * percent_of_their_danger / 100;
    const bool needed = piece >= pieces_each - rules.pieces_to_win;
    prospects += worth_at(rules, place) * (certain - std::min(danger, most_danger)) /
                 (needed ? 1 : reserve_discount);
  }
  return prospects;
}

template <Form F>
int standing_of(const BasicMatch<F>& match, const BasicBoard<F>& board) {
  const BasicRulebook<F>& rules = match.rules();
  const Colour mover = match.mover();
  int ours = 0;
  int theirs = 0;
  Colours rivals;
  for (const Colour colour : match.position().playing) {
    const bool opposes = rules.are_opponents(mover, colour);
    (opposes ? theirs : ours) += prospects_of(rules, board, colour, mover);
    rivals.add_if(rules.team_of(colour), opposes);
  }
  return ours - theirs / rivals.size();
}

/// How things stand after `move`, and after the best use of a die that it leaves.
template <Form F>
int merit_of(const BasicMatch<F>& match, BasicBoard<F> board, Dice dice, Move move) {
  const BasicRulebook<F>& rules = match.rules();
  const Landing landing = make_move(rules, board, match.mover(), move);
  if (is_done(rules, board[match.mover()])) return std::numeric_limits<int>::max() / 2;
  const bool earns_roll = (rules.bonus_on_capture && landing.captured) ||
                          (rules.bonus_on_finish && landing.rests_on == rules.home());
  const int bonus = earns_roll ? worth_of_a_roll * certain : 0;

  const Dice left = dice.without(move.roll);
  BasicMoveList<F> replies;
  if (left.any()) list_moves(rules, board, match.mover(), left, replies);
  if (replies.empty()) return bonus + standing_of(match, board);
  int best = std::numeric_limits<int>::min();
  for (const Move reply : replies.all()) {
    best = std::max(best, merit_of(match, board, left, reply));
  }
  return bonus + best;
}

}  // namespace

template <Form F>
Move sound_move(const BasicMatch<F>& match, Chance& chance) {
  return best_move(match.moves(), chance, [&](Move move) {
    return merit_of(match, match.board(), match.position().turn.unplayed, move);
  });
}

template Move sound_move(const Match&, Chance&);
template Move sound_move(const CompactMatch&, Chance&);

}  // namespace parlour::ludo

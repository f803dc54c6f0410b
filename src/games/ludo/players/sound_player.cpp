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
constexpr int reserve_discount = 3;  ///< For the hindmost pieces, where not all must finish.

// Chances of being caught, out of `certain`.
constexpr int certain = 1024;
constexpr int by_one_roll = certain / 6;
constexpr int by_two_rolls = 40;
constexpr int from_further_back = 25;
constexpr int most_danger = certain * 3 / 4;

/// The share of an opponent's danger that is counted: they may move away before it falls.
constexpr int percent_of_their_danger = 60;

int worth_at(Progress place) {
  if (place == in_base) return 0;
  if (track.has(place)) return worth_of_coming_out + place;
  // Going deeper into the column gains nothing, since the finish needs one exact roll from
  // anywhere.
  return worth_of_coming_out + first_column_square + worth_of_the_column +
         (place == home ? worth_of_finishing : 0);
}

/// The chance that `hunter` catches a piece on `target`, as the hunter counts squares.
int chance_of_capture(const Rulebook& rules, const Pieces& hunter, Progress target) {
  const bool waits_to_enter = hunter.places().has(in_base);
  if (target == start_square) {
    return waits_to_enter && rules.board != Marks::safe_squares ? by_one_roll : 0;
  }
  if (rules.globes().has(target)) return 0;
  int chance = waits_to_enter && target <= 6 ? by_one_roll / 6 : 0;
  for (const Progress from : hunter.places() & Places::span(start_square, target - 1)) {
    const int gap = target - from;
    if (gap > longest_move) {
      chance += from_further_back;
      continue;
    }
    if (gap > 6) chance += by_two_rolls * rules.dice;
    for (int die = 1; die <= 6; ++die) {
      if (die == gap || rules.arrival(from + die).jumps_to == target) chance += by_one_roll;
    }
  }
  return chance;
}

/// What a colour's pieces are worth, less what it stands to lose before it moves again.
int prospects_of(const Rulebook& rules, const Board& board, Colour colour, Colour mover) {
  const Pieces& own = board[colour];
  const Places safe_pairs = own.pairs().only_if(rules.blocks || rules.pairs_protected);
  const auto places = own.list();
  int prospects = 0;
  for (int piece = 0; piece < pieces_each; ++piece) {
    const Progress place = places[piece];
    int danger = 0;
    for (const Colour other : all_colours) {
      if (!are_opponents(rules, colour, other) || !(track - safe_pairs).has(place)) continue;
      const Progress target = seen_from_behind(place, corners_between(other, colour));
      if (track.has(target)) danger += chance_of_capture(rules, board[other], target);
    }
    if (colour != mover) danger = danger * percent_of_their_danger / 100;
    const bool needed = piece >= pieces_each - rules.pieces_to_win;
    prospects += worth_at(place) * (certain - std::min(danger, most_danger)) /
                 (needed ? 1 : reserve_discount);
  }
  return prospects;
}

int standing_of(const Match& match, const Board& board) {
  const Rulebook& rules = match.rules();
  const Colour mover = match.mover();
  int ours = 0;
  int theirs = 0;
  int opponents = 0;
  for (const Colour colour : all_colours) {
    if (!match.position().playing.has(colour)) continue;
    const bool opposes = are_opponents(rules, mover, colour);
    (opposes ? theirs : ours) += prospects_of(rules, board, colour, mover);
    opponents += opposes ? 1 : 0;
  }
  return ours - theirs / (rules.teams ? 1 : opponents);
}

/// How things stand after `move`, and after the best use of a die that it leaves.
int merit_of(const Match& match, Board board, Dice dice, Move move) {
  const Rulebook& rules = match.rules();
  const Landing landing = make_move(rules, board, match.mover(), move);
  if (is_done(rules, board[match.mover()])) return std::numeric_limits<int>::max() / 2;
  const bool earns_roll = (rules.bonus_on_capture && landing.captured) ||
                          (rules.bonus_on_finish && landing.rests_on == home);
  const int bonus = earns_roll ? worth_of_a_roll * certain : 0;

  const Dice left = dice.without(move.roll);
  MoveList replies;
  if (left.any()) list_moves(rules, board, match.mover(), left, replies);
  if (replies.empty()) return bonus + standing_of(match, board);
  int best = std::numeric_limits<int>::min();
  for (const Move reply : replies.all()) {
    best = std::max(best, merit_of(match, board, left, reply));
  }
  return bonus + best;
}

}  // namespace

Move sound_move(const Match& match, Chance& chance) {
  return best_move(match.moves(), chance, [&](Move move) {
    return merit_of(match, match.board(), match.position().turn.unplayed, move);
  });
}

}  // namespace parlour::ludo

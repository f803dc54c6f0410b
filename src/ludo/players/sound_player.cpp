// Level 2. Worth is counted in squares, and in whole numbers so that every machine plays alike.
#include <algorithm>
#include <limits>
#include <utility>

#include "ludo/players/players.hpp"

namespace parlour::ludo {
namespace {

constexpr int certain = 1024;  ///< Chances are out of this.

int W[12] = {20, 100, 8, 6, 170, 28, 40, 60, 6, 3, 100, 0};

/// A piece's worth grows faster as it goes, since it has fewer dangers left to pass.
int worth_at(Progress place) {
  if (place == in_base) return 0;
  const int on_track = std::min(place, first_column_square);
  const int travelled = W[0] + on_track + on_track * on_track / W[1];
  if (place <= last_track_square) return travelled;
  return travelled + W[2] + (place == finish ? W[3] : 0);
}

/// The chance that `hunter` catches a piece on `target`, as the hunter counts squares.
int chance_of_capture(const Rules& rules, const Pieces& hunter, Progress target) {
  int chance = 0;
  if (hunter.places().has(in_base)) {
    const bool clears_start = rules.board != Marks::safe_squares;
    if (target == start_square && clears_start) chance += W[4];
    if (target <= 6 && !rules.globes().has(target)) chance += W[5];
  }
  if (rules.globes().has(target)) return chance;
  const Places before = Places::span(start_square, target - 1);
  for (const Progress from : hunter.places() & before) {
    const int gap = target - from;
    chance += gap <= 6 ? W[4] : gap <= longest_move ? W[6] * rules.dice : W[11];
    if (rules.stars().has(target)) {
      const Progress earlier_star = target - (star_squares.has(std::max(target - 6, 0)) ? 6 : 7);
      if (earlier_star > from && earlier_star - from <= 6) chance += W[4];
    }
  }
  return chance;
}

/// What a colour's pieces are worth, less what it stands to lose before it moves again.
int prospects_of(const Rules& rules, const Board& board, Colour colour, Colour mover) {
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
    if (colour != mover) danger = danger * W[7] / 100;
    // Where fewer than four must finish, the hindmost matter only as reserves.
    const bool needed = piece >= pieces_each - rules.pieces_to_win;
    prospects +=
        worth_at(place) * (certain - std::min(danger, certain * 3 / 4)) / (needed ? 1 : W[9]);
  }
  return prospects;
}

int standing_of(const Match& match, const Board& board) {
  const Rules& rules = match.rules();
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
  return ours - theirs * W[10] / 100 / (rules.teams ? 1 : opponents);
}

/// How things stand after `move`, and after the best use of a die that it leaves.
int merit_of(const Match& match, Board board, Dice dice, Move move) {
  const Rules& rules = match.rules();
  const Landing landing = make_move(rules, board, match.mover(), move);
  if (is_done(rules, board[match.mover()])) return std::numeric_limits<int>::max() / 2;
  const bool earns_roll = (rules.bonus_on_capture && landing.captured) ||
                          (rules.bonus_on_finish && landing.rests_on == finish);
  const int bonus = earns_roll ? W[8] * certain : 0;

  const Dice left = dice.without(move.roll);
  MoveList replies;
  if (left.any()) Outlook(rules, board, match.mover()).list_moves(left, replies);
  if (replies.empty()) return bonus + standing_of(match, board);
  int best = std::numeric_limits<int>::min();
  for (const Move reply : replies) {
    best = std::max(best, merit_of(match, board, left, reply));
  }
  return bonus + best;
}

}  // namespace

int* tuning() {
  return W;
}

Move sound_move(const Match& match, Random& chance) {
  return best_move(match.moves(), chance, [&](Move move) {
    return merit_of(match, match.board(), match.position().turn.unplayed, move);
  });
}

}  // namespace parlour::ludo

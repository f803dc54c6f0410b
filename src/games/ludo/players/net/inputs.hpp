// What the network is told. Each fact is the number of a row of weights, and colours are named only
// by their order of play, so that all seats share the same weights.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "base/fixed_list.hpp"
#include "games/ludo/rules/position.hpp"

namespace parlour::ludo::net {

using Fact = std::uint16_t;

constexpr int most_seats = all_colours.size();
constexpr int most_stacks = most_seats * pieces_each;
constexpr int place_count = home - in_base + 1;

/// Where each kind of fact about a seat begins.
namespace seat_fact {
constexpr int roles = pieces_each + 1;
constexpr int piece = 0;                             // By role and place.
constexpr int column = piece + roles * place_count;  // By its rules and its taken squares.
constexpr int order = column + 4 * 32;               // By the number playing and who is next.
constexpr int turn = order + 3 * most_seats;         // By sixes rolled and tries left.
constexpr int neighbours = turn + 1 + 3 * 4;         // By the corners that are played.
constexpr int partner = neighbours + 8;              // By place; the last is a partner who is out.
constexpr int rule = partner + place_count + 1;
constexpr int rules = 19;
constexpr int count = rule + rules;
}  // namespace seat_fact

/// Where each kind of fact about a stack on the track begins.
namespace stack_fact {
constexpr int gaps = 32;
constexpr int relations = 8;
constexpr int relation = 0;                             // To one other stack, or to a base.
constexpr int place = relation + gaps * relations * 8;  // By its height and safety.
constexpr int count = place + 4 * (last_track_square + 1);
}  // namespace stack_fact

using RuleFacts = FixedList<Fact, seat_fact::rules>;

/// One fact for each difference from the classic game. Playing on for places changes no race.
constexpr RuleFacts facts_of(const Rules& rules) {
  const std::array<bool, seat_fact::rules> differences{
      rules.board == Marks::safe_squares,
      rules.board == Marks::plain,
      rules.dice == 2,
      rules.dice == 2 && rules.two_dice_bonus == TwoDiceBonus::any_six,
      rules.enter_on == EnterOn::one_or_six,
      !rules.blocks,
      !rules.pairs_protected,
      rules.on_protected == OnProtected::sent_home,
      rules.finish == Finish::bounce,
      rules.column_jumping,
      rules.stars().any() && rules.last_star == LastStar::finish,
      !rules.three_sixes,
      rules.entry_tries > 1,
      rules.bonus_on_capture,
      rules.bonus_on_finish,
      rules.pieces_to_win == 1,
      rules.pieces_to_win == 2,
      rules.pieces_to_win == 3,
      rules.teams};
  RuleFacts facts;
  for (int rule = 0; rule < seat_fact::rules; ++rule) {
    if (differences[rule]) facts.push_back(static_cast<Fact>(seat_fact::rule + rule));
  }
  return facts;
}

/// The facts about a position that awaits a roll.
class Inputs {
 public:
  struct Seat {
    Colour colour;
    FixedList<Fact, 2 * pieces_each + 4> facts;
  };

  struct TrackStack {
    int seat;
    Fact place;
    std::array<Fact, most_stacks> relations;  ///< As many as `relation_count()`.
  };

  Inputs(const Rulebook& rules, const Position& position) {
    Colour colour = position.turn.colour;
    seat_count_ = position.playing.size();
    for (int seat = 0; seat < seat_count_; ++seat, colour = position.playing.after(colour)) {
      const auto places = position.board[colour].list();
      seats_[seat].colour = colour;
      describe_seat(rules, position, seat, places);
      list_stacks(rules, position.board, seat, places);
    }
    for (int stack = 0; stack < stack_count_; ++stack) describe_stack(rules, position.board, stack);
  }

  /// In order of play, from the one who is to roll.
  [[nodiscard]] std::span<const Seat> seats() const { return std::span(seats_).first(seat_count_); }
  [[nodiscard]] std::span<const TrackStack> stacks() const {
    return std::span(stacks_).first(stack_count_);
  }
  [[nodiscard]] int relation_count() const { return other_count_; }

 private:
  using Lane = std::int16_t;
  using Lanes = std::array<Lane, most_stacks>;
  using PlaceList = std::array<Progress, pieces_each>;

  static constexpr Lane far = 99;

  void describe_seat(const Rules& rules, const Position& position, int seat,
                     const PlaceList& places) {
    const Colour colour = seats_[seat].colour;
    const auto add = [&](int fact) { seats_[seat].facts.push_back(static_cast<Fact>(fact)); };
    std::uint64_t taken = 0;
    for (int piece = 0; piece < pieces_each; ++piece) {
      // The last piece that must get home has the same role however many must, and so have spares.
      const int role = std::min(2 * pieces_each - 1 - piece - rules.pieces_to_win, pieces_each);
      add(seat_fact::piece + role * place_count + places[piece] - in_base);
      taken |= std::uint64_t{1} << (places[piece] - in_base);
    }
    const int column_rules = int{rules.column_jumping} + 2 * int{rules.finish == Finish::bounce};
    add(seat_fact::column + column_rules * 32 +
        static_cast<int>(taken >> (first_column_square - in_base) & 31));
    add(seat_fact::order + (seat_count_ - 2) * most_seats + seat);
    const int so_far = 4 * std::min(position.turn.sixes, 2) + std::min(position.turn.tries, 3);
    add(seat_fact::turn + (seat == 0 ? 1 + so_far : 0));
    int played = 0;
    for (int corners = 1; corners <= 3; ++corners) {
      played = 2 * played + int{position.playing.has(clockwise(colour, corners))};
    }
    add(seat_fact::neighbours + played);
    if (!rules.teams) return;
    if (!position.playing.has(opposite(colour))) return add(seat_fact::partner + place_count);
    for (const Progress place : position.board[opposite(colour)].list()) {
      add(seat_fact::partner + place - in_base);
    }
  }

  /// Every piece is written down, and kept only if it counts: a branch here cannot be predicted.
  void list_stacks(const Rulebook& rules, const Board& board, int seat, const PlaceList& places) {
    const Colour colour = seats_[seat].colour;
    const Places bars = board.opposing_blocks(rules, colour) | Places::of(home);
    const int start = corner_length * static_cast<int>(colour);
    Progress previous = home;
    for (const Progress place : places) {
      const int other = other_count_;
      const Progress from = std::max(place, start_square);
      square_[other] = static_cast<Lane>((start + from) % track_length);
      track_left_[other] = static_cast<Lane>(last_track_square - from);
      free_run_[other] =
          static_cast<Lane>((bars & Places::span(std::min(from + 1, home), home)).first() - from);
      seat_[other] = static_cast<Lane>(seat);
      side_[other] = static_cast<Lane>(index_of(colour) & (rules.teams ? 1 : 3));
      waits_[other] = Lane{place == in_base};
      doubled_[other] = Lane{board[colour].pairs().has(place)};
      other_of_stack_[stack_count_] = other;
      const int counts = int{place != previous} & int{place <= last_track_square};
      other_count_ += counts;
      stack_count_ += counts & int{place != in_base};
      previous = place;
    }
  }

  void describe_stack(const Rules& rules, const Board& board, int index) {
    const int self = other_of_stack_[index];
    const Progress place = last_track_square - track_left_[self];
    TrackStack& stack = stacks_[index];
    stack.seat = seat_[self];
    const int on_globe = int{rules.globes().has(place)};
    const int tripled = int{board[seats_[stack.seat].colour].at_least(3).has(place)};
    const int kind = 2 * doubled_[self] + (tripled | (on_globe & ~doubled_[self]));
    stack.place = static_cast<Fact>(stack_fact::place + kind * (last_track_square + 1) + place);

    const int safe = on_globe | (doubled_[self] & int{rules.blocks || rules.pairs_protected});
    const int jump = place % corner_length == 5 ? 7 : 6;
    relate(self, static_cast<Lane>(safe), static_cast<Lane>(rules.stars().has(place) ? jump : far),
           stack.relations);
  }

  /// How every other stack and base stands to this one, which a star `jump` squares back leads to.
  /// It is all in 16 bits and without branches, so that the compiler does all sixteen at once.
  void relate(int self, Lane safe, Lane jump, std::array<Fact, most_stacks>& facts) const {
    enum Relation : Lane { barred = 4, friendly = 5, base = 6 };
    const auto lane = [](int value) { return static_cast<Lane>(value); };
    const auto pick = [&](int wanted, int yes, int no) {
      return lane(no ^ ((yes ^ no) & -wanted));
    };
    const auto round = [&](Lane gap) { return lane(gap + (track_length & (gap >> 15))); };
    const Lane square = square_[self];
    const Lane left = track_left_[self];
    const Lane seat = seat_[self];
    const Lane side = side_[self];
    std::array<Fact, most_stacks> found;
#pragma GCC unroll 1
    for (int other = 0; other < most_stacks; ++other) {
      const Lane waits = waits_[other];
      const Lane moves = lane(1 - waits);
      Lane behind = round(lane(square - square_[other]));
      const Lane chases = Lane{behind <= track_left_[other]};
      const Lane is_chased = Lane{lane(track_length - behind) <= left};
      const Lane is_barred = lane(Lane{behind > free_run_[other]} & Lane{behind <= longest_move});
      Lane relation = pick(chases & is_barred, barred, chases + 2 * is_chased);
      relation = pick(waits, base + is_chased, relation);

      // A roll that lands on the star before is a shot like any other.
      const Lane to_star = lane(behind - jump);
      behind = pick(chases & moves & Lane{to_star > 0} & Lane{to_star <= 6}, to_star, behind);

      const Lane is_friend = Lane{side_[other] == side};
      const Lane lead = std::min<Lane>(std::max<Lane>(lane(track_left_[other] - left), -25), 26);
      behind = pick(is_friend, pick(moves & Lane{seat_[other] == seat}, round(lead), 0), behind);
      relation = pick(is_friend, friendly, relation);

      // Exact within twelve squares either way, and in fours beyond.
      const Lane middle = std::min<Lane>(std::max<Lane>(behind, 13), 39);
      const Lane gap = lane(behind - middle + 13 + (lane(middle - 13) >> 2));
      const Lane rolls_first = Lane{seat_[other] < seat};
      const Lane state = lane(4 * safe + 2 * doubled_[other] + rolls_first);
      found[other] =
          static_cast<Fact>(stack_fact::relation +
                            (state * stack_fact::relations + relation) * stack_fact::gaps + gap);
    }
    facts = found;
  }

  // Every stack on the track, and every base with a piece in it. There are sixteen at most.
  Lanes square_{};  ///< As Red counts it.
  Lanes track_left_{};
  Lanes free_run_{};  ///< To the first opposing block.
  Lanes seat_{};
  Lanes side_{};
  Lanes waits_{};  ///< In base.
  Lanes doubled_{};
  int other_count_ = 0;

  std::array<Seat, most_seats> seats_;
  std::array<TrackStack, most_stacks> stacks_;
  std::array<int, most_stacks> other_of_stack_;
  int seat_count_ = 0;
  int stack_count_ = 0;
};

}  // namespace parlour::ludo::net

// What a legal move does to the board: the count, then captures, then a star.
#pragma once

#include "games/ludo/rules/events.hpp"

namespace parlour::ludo {

struct Landing {
  Progress rests_on = in_base;  ///< Back in base if the mover was sent home.
  bool captured = false;
};

template <Form F>
constexpr bool is_protected(const BasicRulebook<F>& rules, const Stack& stack) {
  return rules.globes().has(stack.at) || (rules.pairs_protected && stack.pieces >= 2);
}

/// Whether an opponent that comes down on this stack sends it to base.
template <Form F>
constexpr bool is_captured(const BasicRulebook<F>& rules, const Stack& stack, bool entering) {
  const bool clears_start_globe = entering && rules.board == Marks::globes_stars;
  return clears_start_globe || !is_protected(rules, stack);
}

/// The opponents that have pieces where the mover comes down.
template <Form F>
constexpr Colours opponents_on(const BasicRulebook<F>& rules, const BasicBoard<F>& board,
                               Colour mover, Progress square) {
  Colours met;
  if (square > rules.last_track_square()) return met;
  for (int corners = 1; corners < rules.arm_count(); ++corners) {
    const Colour other = rules.clockwise(mover, corners);
    const bool is_there = board[other].places().has(rules.as_counted_by(other, mover, square));
    met.add_if(other, is_there & rules.are_opponents(mover, other));
  }
  return met;
}

/// Whether the mover may meet anybody on either of its squares. If not, its landing is simple.
constexpr bool has_company(const BasicRulebook<Form::compact>& rules,
                           const BasicBoard<Form::compact>& board, Colour mover,
                           const CompactArrival& arrival) {
  BasicPlaces<Form::compact> met;
  for (int corners = 1; corners < fewest_arms; ++corners) {
    met |= board[rules.clockwise(mover, corners)].places() & arrival.seen_by_others[corners - 1];
  }
  return met.any();
}

constexpr bool has_company(const Rulebook& rules, const Board& board, Colour mover,
                           Arrival arrival) {
  const auto is_taken = [&](Progress at) { return !opponents_on(rules, board, mover, at).empty(); };
  return is_taken(arrival.counted_to) ||
         (arrival.jumps_to != arrival.counted_to && is_taken(arrival.jumps_to));
}

/// Settles things with the opposing pieces on the square where the mover has come down.
template <Form F, typename Witness>
constexpr Landing meet_opponents(const BasicRulebook<F>& rules, BasicBoard<F>& board, Colour mover,
                                 Progress square, bool entering, Witness& witness) {
  const Colours met = opponents_on(rules, board, mover, square);
  if (rules.on_protected == OnProtected::sent_home && !entering) {
    for (const Colour other : met) {
      const Stack stack = stack_on(rules, board, mover, square, other);
      if (!is_protected(rules, stack)) continue;
      witness(event::SentHome{square, stack});
      return {.rests_on = in_base};
    }
  }
  Landing landing{.rests_on = square};
  for (const Colour other : met) {
    const Stack stack = stack_on(rules, board, mover, square, other);
    if (!is_captured(rules, stack, entering)) {
      witness(event::Spared{stack});
    } else {
      witness(event::Captured{stack});
      board[other].send_all_to_base(stack.at);
      if (rules.needs_capture()) board.note_capture_by(mover);
      landing.captured = true;
    }
  }
  return landing;
}

/// Captures on the square that is counted to, then jumps from a star and captures there.
template <Form F, typename Witness>
[[gnu::noinline]] constexpr Landing land_in_company(const BasicRulebook<F>& rules,
                                                    BasicBoard<F>& board, Colour mover,
                                                    Arrival arrival, bool entering,
                                                    Witness& witness) {
  const Landing first = meet_opponents(rules, board, mover, arrival.counted_to, entering, witness);
  if (first.rests_on == in_base || arrival.jumps_to == arrival.counted_to) return first;
  if (board.opposing_blocks(rules, mover).has(arrival.jumps_to)) {
    witness(event::JumpBarred{block_on(rules, board, mover, arrival.jumps_to)});
    return first;
  }
  witness(event::Jumped{arrival.counted_to, arrival.jumps_to});
  const Landing second = meet_opponents(rules, board, mover, arrival.jumps_to, false, witness);
  return {second.rests_on, first.captured || second.captured};
}

template <Form F, typename Witness = Unwatched>
constexpr Landing make_move(const BasicRulebook<F>& rules, BasicBoard<F>& board, Colour mover,
                            Move move, Witness&& witness = {}) {
  const Colours team_kept_out = board.kept_out(rules, rules.team_with(mover));
  const bool kept_out = team_kept_out.has(mover);
  witness(event::Moved{move, kept_out});
  const auto& arrival = rules.arrival(count_of(rules, move, kept_out), kept_out);
  Landing landing{.rests_on = arrival.jumps_to};
  if (has_company(rules, board, mover, arrival)) [[unlikely]] {
    landing = land_in_company(rules, board, mover, arrival, move.enters(), witness);
  } else if (arrival.jumps_to != arrival.counted_to) {
    witness(event::Jumped{arrival.counted_to, arrival.jumps_to});
  }
  board[mover].move(move.from, landing.rests_on);
  if (move.pair) [[unlikely]] {
    board[mover].move(move.from, landing.rests_on);
  }
  if (landing.rests_on == rules.home()) witness(event::Finished{});
  const Colours let_in = team_kept_out - board.kept_out(rules, team_kept_out);
  if (!let_in.empty()) witness(event::LetIn{let_in});
  return landing;
}

}  // namespace parlour::ludo

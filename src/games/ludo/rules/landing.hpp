// What a legal move does to the board: the count, then captures, then a star.
#pragma once

#include "games/ludo/rules/events.hpp"

namespace parlour::ludo {

struct Landing {
  Progress rests_on = in_base;  ///< Back in base if the mover was sent home.
  bool captured = false;
};

constexpr bool is_protected(const Rules& rules, const Stack& stack) {
  return rules.globes().has(stack.at) || (rules.pairs_protected && stack.pieces >= 2);
}

/// Whether an opponent that comes down on this stack sends it to base.
constexpr bool is_captured(const Rules& rules, const Stack& stack, bool entering) {
  const bool clears_start_globe = entering && rules.board == Marks::globes_stars;
  return clears_start_globe || !is_protected(rules, stack);
}

/// Settles things with the opposing pieces on the square where the mover has come down.
template <typename Witness>
constexpr Landing meet_opponents(const Rules& rules, Board& board, Colour mover, Progress square,
                                 bool entering, Witness& witness) {
  Colours met;
  for (int corners = 1; corners <= 3; ++corners) {
    const Colour other = clockwise(mover, corners);
    const bool is_there = (board[other].places() & track).turned(corners).has(square);
    met.add_if(other, is_there & are_opponents(rules, mover, other));
  }
  if (rules.on_protected == OnProtected::sent_home && !entering) {
    for (const Colour other : met) {
      const Stack stack = stack_on(board, mover, square, other);
      if (!is_protected(rules, stack)) continue;
      witness(event::SentHome{square, stack});
      return {.rests_on = in_base};
    }
  }
  Landing landing{.rests_on = square};
  for (const Colour other : met) {
    const Stack stack = stack_on(board, mover, square, other);
    if (!is_captured(rules, stack, entering)) {
      witness(event::Spared{stack});
    } else {
      witness(event::Captured{stack});
      board[other].send_all_to_base(stack.at);
      landing.captured = true;
    }
  }
  return landing;
}

/// Captures on the square that is counted to, then jumps from a star and captures there.
template <typename Witness>
[[gnu::noinline]] constexpr Landing land_in_company(const Rulebook& rules, Board& board,
                                                    Colour mover, const Arrival& arrival,
                                                    bool entering, Witness& witness) {
  const Landing first = meet_opponents(rules, board, mover, arrival.counted_to, entering, witness);
  if (first.rests_on == in_base || arrival.jumps_to == arrival.counted_to) return first;
  if (board.opposing_blocks(rules, mover).has(arrival.jumps_to)) {
    witness(event::JumpBarred{block_on(rules, board, mover, arrival.jumps_to)});
    return first;
  }
  witness(event::Jumped{arrival.counted_to, arrival.jumps_to});
  if (arrival.jumps_to == home) return {home, first.captured};
  const Landing second = meet_opponents(rules, board, mover, arrival.jumps_to, false, witness);
  return {second.rests_on, first.captured || second.captured};
}

template <typename Witness = Unwatched>
constexpr Landing make_move(const Rulebook& rules, Board& board, Colour mover, Move move,
                            Witness&& witness = {}) {
  witness(event::Moved{move});
  const Arrival& arrival = rules.arrival(move.count());
  Landing landing{.rests_on = arrival.jumps_to};
  if (board.has_company(mover, arrival)) [[unlikely]] {
    landing = land_in_company(rules, board, mover, arrival, move.enters(), witness);
  } else if (arrival.jumps_to != arrival.counted_to) {
    witness(event::Jumped{arrival.counted_to, arrival.jumps_to});
  }
  board[mover].move(move.from, landing.rests_on);
  if (move.pair) [[unlikely]] {
    board[mover].move(move.from, landing.rests_on);
  }
  if (landing.rests_on == home) witness(event::Finished{});
  return landing;
}

}  // namespace parlour::ludo

// What a legal move does to the board: the count, then captures, then a star.
#pragma once

#include <span>

#include "ludo/rules/events.hpp"

namespace parlour::ludo {

struct Landing {
  Progress rests_on = in_base;  ///< Back in base if the mover was sent home.
  bool captured = false;
};

constexpr bool is_protected(const Rules& rules, const Stack& stack) {
  return rules.globes().has(stack.at) || (rules.pairs_protected && stack.pieces >= 2);
}

/// Where a piece whose count ends on `square` would jump to; `square` itself if nowhere.
constexpr Progress star_jump_from(const Rules& rules, Progress square) {
  if (rules.last_star == LastStar::finish && square == last_track_square) {
    return rules.stars().has(square) ? finish : square;
  }
  const bool jumps = (rules.stars() - Places::of(last_track_square)).has(square);
  const int to_next_star = star_squares.has(square + 6) ? 6 : 7;
  return square + to_next_star * static_cast<int>(jumps);
}

/// Settles things with the opposing pieces on the square where the mover has come down.
template <typename Witness>
constexpr void meet_opponents(const Rules& rules, Board& board, Colour mover, bool entering,
                              Landing& landing, Witness& witness) {
  std::array<Stack, 3> met{};
  std::size_t colours_met = 0;
  for (int corners = 1; corners <= 3; ++corners) {
    const Stack stack = stack_on(board, mover, landing.rests_on, clockwise(mover, corners));
    met[colours_met] = stack;
    colours_met += stack.pieces > 0 && are_opponents(rules, mover, stack.colour) ? 1 : 0;
  }
  const std::span<const Stack> opponents(met.data(), colours_met);

  if (rules.on_protected == OnProtected::sent_home && !entering) {
    for (const Stack& stack : opponents) {
      if (!is_protected(rules, stack)) continue;
      witness(event::SentHome{landing.rests_on, stack});
      landing.rests_on = in_base;
      return;
    }
  }
  const bool clears_start_globe = entering && rules.board == Marks::globes_stars;
  for (const Stack& stack : opponents) {
    if (is_protected(rules, stack) && !clears_start_globe) {
      witness(event::Spared{stack});
    } else {
      witness(event::Captured{stack});
      board[stack.colour].send_all_to_base(stack.at);
      landing.captured = true;
    }
  }
}

template <typename Witness>
constexpr void jump_from_star(const Rules& rules, Board& board, Colour mover, Places occupied,
                              Landing& landing, Witness& witness) {
  const Progress from = landing.rests_on;
  const Progress to = star_jump_from(rules, from);
  const bool meets = (occupied - Places::of(from)).has(to);
  if (meets && board.opposing_blocks(rules, mover).has(to)) {
    witness(event::JumpBarred{block_on(rules, board, mover, to)});
    return;
  }
  if (to != from) witness(event::Jumped{from, to});
  landing.rests_on = to;
  if (meets) meet_opponents(rules, board, mover, false, landing, witness);
}

template <typename Witness = Unwatched>
constexpr Landing make_move(const Rules& rules, Board& board, Colour mover, Move move,
                            Witness&& witness = {}) {
  witness(event::Moved{move});
  Landing landing{.rests_on = move.count_ends_on()};
  const Places occupied = board.opposing(rules, mover, 1);
  if (occupied.has(landing.rests_on)) {
    meet_opponents(rules, board, mover, move.enters(), landing, witness);
  }
  jump_from_star(rules, board, mover, occupied, landing, witness);

  board[mover].move(move.from, landing.rests_on);
  if (move.pair) board[mover].move(move.from, landing.rests_on);
  if (landing.rests_on == finish) witness(event::Finished{});
  return landing;
}

}  // namespace parlour::ludo

// The coach: it asks the engine, and says what a learner needs to hear.
#pragma once

#include <array>

#include "games/chess/coach/explain.hpp"

namespace parlour::chess {

/// A position, and as much as is known of how it came about.
struct Situation {
  Position position;
  std::vector<Hash> earlier;
  Move previous = Move::null();
  std::optional<Piece> previous_victim;

  /// The move must be legal.
  void play(Move move) {
    earlier.push_back(position.hash());
    previous = move;
    previous_victim = position.victim(move);
    position.play_unchecked(move);
  }
};

/// Counted in nodes, so that the same question always gets the same answer.
struct Effort {
  std::uint64_t nodes = 22'000;
  std::stop_token stop;
};

/// None if there is no legal move.
[[nodiscard]] std::optional<EngineLine> best_line_in(const Situation& situation,
                                                     const Effort& effort = {});

/// All of a comparison but its two lines.
[[nodiscard]] Comparison comparison_of(const Situation& situation, Move move);

/// Searches the best move and this one, which must be legal, and searches both again for longer if
/// it seems at fault, and longer still if it may be a sacrifice.
/// `known_best`, unless it is the null move, is taken for the best.
[[nodiscard]] Comparison compare(const Situation& situation, Move move, const Effort& effort = {},
                                 Move known_best = Move::null());

/// Compares, and explains.
[[nodiscard]] Explanation explain(const Situation& situation, Move move, const Effort& effort = {},
                                  Voice voice = Voice::player);

/// What the side to move should look out for.
struct Warnings {
  Remark threat;                  ///< A check, or what the other side threatens. May be empty.
  std::vector<Move> threat_line;  ///< Played from the position after a pass.
  Bitboard loose = 0;             ///< Pieces of either colour that could be taken at a profit.
  Remark loose_remark;            ///< The mover's own, other than one that the threat names.
};

[[nodiscard]] Warnings warnings_for(const Situation& situation, const Effort& effort = {});

struct Hint {
  std::array<Remark, 3> steps;  ///< The idea, the piece, the move.
  std::vector<Move> line;       ///< Never empty.
};

/// Only for the `touched` piece, if there is one. None if there is no such move.
[[nodiscard]] std::optional<Hint> hint_for(const Situation& situation, const Effort& effort = {},
                                           std::optional<Square> touched = std::nullopt);

}  // namespace parlour::chess

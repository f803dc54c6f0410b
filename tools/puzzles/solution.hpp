// Whether a position is a puzzle: one move, and only one, wins at every step.
#pragma once

#include "games/chess/coach/coach.hpp"

namespace parlour::chess::mining {

/// The least that a solution must be worth.
constexpr Score winning_score = 250;
/// The least material that it must win: a rook for a bishop.
constexpr Score least_gain = worth(Piece::rook) - worth(Piece::bishop);

/// Whether this move, and no other, forces mate within so many. Every move and defence is tried.
[[nodiscard]] bool is_only_mate(const Position& position, Move move, int moves);

/// A line with the solver's move at each end, scored for the solver. It stops at mate, or as soon
/// as material is won for good. Each step is searched for two lines, with so many nodes.
/// If it begins as `likely` does, it goes on with that line's reply in place of the engine's.
[[nodiscard]] std::optional<EngineLine> only_solution(Engine& engine, const Situation& start,
                                                      std::uint64_t nodes,
                                                      std::span<const Move> likely = {});

}  // namespace parlour::chess::mining

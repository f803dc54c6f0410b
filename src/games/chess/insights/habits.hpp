// The kinds of mistake that a player can make a habit of.
#pragma once

#include "games/chess/coach/explain.hpp"

namespace parlour::chess {

enum class Habit : std::uint8_t {
  hanging_piece,
  hanging_pawn,
  fork,
  pin,
  skewer,
  discovered_attack,
  trapped_piece,
  combination,
  promotion,
  back_rank_mate,
  mate,
  draw,
  missed_capture,
  missed_fork,
  missed_tactic,
  missed_mate,
};

/// What is allowed is spelt as the coach's theme, where there is one. The names are stored.
constexpr auto habit_names = std::to_array<std::string_view>(
    {"hangingPiece", "hangingPawn", "fork", "pin", "skewer", "discoveredAttack", "trappedPiece",
     "combination", "promotion", "backRankMate", "mate", "draw", "missedCapture", "missedFork",
     "missedTactic", "missedMate"});
static_assert(habit_names.size() == static_cast<std::size_t>(Habit::missed_mate) + 1);

constexpr std::string_view name_of(Habit habit) {
  return habit_names[static_cast<std::size_t>(habit)];
}

/// By the reason that the coach gives. None for a fault with no reason, or a slight one.
[[nodiscard]] std::optional<Habit> habit_in(const Explanation& explanation);

/// Where a habit is cured.
struct Remedy {
  std::string_view lesson;
  std::string_view puzzle_theme;  ///< Empty if no puzzles fit.
};

[[nodiscard]] Remedy remedy_for(Habit habit);

}  // namespace parlour::chess

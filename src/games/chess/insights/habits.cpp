#include "games/chess/insights/habits.hpp"

#include <algorithm>

namespace parlour::chess {
namespace {

bool is_plain_capture(std::string_view idea) {
  return idea == "hangingPiece" || idea == "capture" || idea == "take_back";
}

Habit habit_of_missing(std::string_view idea) {
  if (idea == "mate") return Habit::missed_mate;
  if (idea == "fork") return Habit::missed_fork;
  return is_plain_capture(idea) ? Habit::missed_capture : Habit::missed_tactic;
}

Habit habit_of_allowing(const Explanation& explanation) {
  const FaultCause& cause = explanation.cause;
  if (is_plain_capture(cause.idea)) {
    return cause.piece == Piece::pawn ? Habit::hanging_pawn : Habit::hanging_piece;
  }
  if (cause.idea == "mate" && std::ranges::count(explanation.allows, Motif::back_rank_mate) > 0) {
    return Habit::back_rank_mate;
  }
  if (cause.idea == "doubleCheck") return Habit::discovered_attack;
  const auto named = std::ranges::find(habit_names, cause.idea);
  return named == habit_names.end() ? Habit::combination
                                    : static_cast<Habit>(named - habit_names.begin());
}

}  // namespace

std::optional<Habit> habit_in(const Explanation& explanation) {
  const FaultCause& cause = explanation.cause;
  const bool is_grave = explanation.verdict >= Verdict::mistake || explanation.think_again;
  if (!is_grave || cause.idea.empty()) return std::nullopt;
  return cause.is_missed ? habit_of_missing(cause.idea) : habit_of_allowing(explanation);
}

Remedy remedy_for(Habit habit) {
  switch (habit) {
    case Habit::hanging_piece:
    case Habit::hanging_pawn: return {"threats", "hangingPiece"};
    case Habit::missed_capture: return {"trades", "hangingPiece"};
    case Habit::fork:
    case Habit::missed_fork: return {"fork", "fork"};
    case Habit::pin: return {"pin", "pin"};
    case Habit::skewer: return {"skewer", "skewer"};
    case Habit::discovered_attack: return {"threats", "discoveredAttack"};
    case Habit::trapped_piece: return {"threats", "trappedPiece"};
    case Habit::promotion: return {"promotion", "promotion"};
    case Habit::back_rank_mate: return {"checkmate", "backRankMate"};
    case Habit::mate: return {"threats", "mateIn1"};
    case Habit::missed_mate: return {"checkmate", "mateIn2"};
    case Habit::draw: return {"stalemate", ""};
    case Habit::combination:
    case Habit::missed_tactic: break;
  }
  return {"planning", ""};
}

}  // namespace parlour::chess

// The patterns in a story: who does what to whom, and whether it pays.
#pragma once

#include "games/chess/coach/motifs.hpp"
#include "games/chess/coach/story.hpp"

namespace parlour::chess::coach {

/// Its squares are those of the board after the hero's move at `ply`.
struct Tactic {
  Motif motif;
  int ply;
  Square actor;   ///< The hero's piece that attacks.
  Square target;  ///< The dearer of a fork's, and the front one of a pin's or skewer's.
  std::optional<Square> other;   ///< The second target, or in a double check the second checker.
  bool pays = false;             ///< The line goes on to take something because of it.
  std::optional<Square> spared;  ///< The hero's piece that a pinned one may not take.
};

/// In the hero's moves before `end`, the earliest first.
[[nodiscard]] std::vector<Tactic> tactics_in(const Story& story, int end);

/// The fork, pin or trap by the hero's first move that dooms a piece, where checks and trades put
/// off its capture, or it sells itself for what it can get.
[[nodiscard]] std::optional<Tactic> delayed_tactic(const Story& story);

/// Whether the hero's first move takes something that nothing guards.
[[nodiscard]] bool takes_unguarded(const Story& story);

/// `back_rank_mate` or `smothered_mate`, for a position that is checkmate.
[[nodiscard]] std::optional<Motif> mating_pattern(const Position& mated);

[[nodiscard]] std::vector<Motif> motifs_in(const Story& story, bool takes_back);

}  // namespace parlour::chess::coach
